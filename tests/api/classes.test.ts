import { describe, expect, test } from '@jest/globals';
import { pupilsAddress } from '../../api/features/classes/class-link.ts';
import { readConfig } from '../../api/platform/config.ts';
import { buildSchema } from '../../api/schema.ts';
import { adminOf } from '../support/admin.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { failureOf, guestOf, PASSWORD, TestPlayer } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const schema = buildSchema();
const CLASS = '{ name code isOpen teacherName pupils { name timeAllowance speedBonus isStaff } }';
const CARDS = '{ playerId name password }';
const SELECTIONS = {
  addPupils: CARDS,
  resetPupilPasswords: CARDS,
  pupilList: '{ name outcome fault }',
  classLink: '{ joinUrl obstacle }',
  classInvitation: '{ name isMember }',
  myClasses: '{ name timeAllowance speedBonus }',
  deleteClass: '',
  deletePlayer: '',
  ...Object.fromEntries(
    ['joinClass', 'registerInClass', 'changePlayerRole', 'resetPlayerPassword'].map((name) => [
      name,
      '{ id }',
    ]),
  ),
};

async function call(caller, field, variables = {}) {
  const kind = field in schema.getQueryType().getFields() ? 'query' : 'mutation';
  const fields = schema.getRootType(kind).getFields();
  const args = fields[field].args.filter(({ name }) => name in variables);
  const list = (write) => (args.length > 0 ? `(${args.map(write).join()})` : '');
  const query = `${kind}${list(({ name, type }) => `$${name}: ${type}`)} {
    ${field}${list(({ name }) => `${name}: $${name}`)} ${SELECTIONS[field] ?? CLASS} }`;
  return (await caller.graphql(query, variables))[field];
}
const reasonOf = async (...asked) => (await failureOf(call(...asked))).reason;
const refusal = async (...asked) => (await refusalOf(server, () => call(...asked))).reason;
const visitor = () => new TestPlayer(server);
const signUp = (code, name, tab = visitor()) =>
  call(tab, 'registerInClass', { code, name, password: PASSWORD });

describe('a class', () => {
  test('is made once by a double click, and has a name that can be shown', async () => {
    const teacher = await teacherOf(server);
    await Promise.allSettled(['6è B', ' 6È  b'].map((name) => call(teacher, 'createClass', { name })));
    expect(await call(teacher, 'classes')).toHaveLength(1);
    for (const [name, reason] of [
      [' ', 'NAME_EMPTY'],
      ['a\0', 'NAME_UNPRINTABLE'],
      ['x'.repeat(41), 'TEXT_TOO_LONG'],
    ])
      expect(await refusal(teacher, 'createClass', { name })).toBe(reason);
  });

  test('does not exist for another teacher, nor its pupils through a class of theirs', async () => {
    const { id, code, pupils } = await classOf(server, { pupils: 1 });
    const other = await classOf(server);
    const playerId = pupils[0].account.id;
    const all = {
      id,
      classId: id,
      playerId,
      playerIds: [playerId],
      name: 'X',
      names: ['X'],
      list: 'X',
      locale: 'EN',
      isOpen: false,
      oldCode: code,
    };
    const onPupils = ['updatePupil', 'resetPupilPasswords', 'removePupil'];
    for (const field of [
      'class',
      'classLink',
      'pupilList',
      'renameClass',
      'setClassOpen',
      'changeClassCode',
      'deleteClass',
      'addPupils',
      ...onPupils,
    ])
      expect([field, await refusal(other.teacher, field, all)]).toEqual([field, 'NOT_FOUND']);
    for (const field of onPupils)
      expect(await refusal(other.teacher, field, { ...all, classId: other.id })).toBe('NOT_FOUND');
    expect(await call(other.teacher, 'classes')).toMatchObject([{ name: other.name }]);
  });

  test.each(['changePlayerRole', 'deletePlayer'])(
    'outlasts its teacher after %s, for an admin to hand on',
    async (field) => {
      const { id, teacher } = await classOf(server, { pupils: 1 });
      const [admin, heir] = [await adminOf(server), await teacherOf(server)];
      await call(admin, field, { id: teacher.account.id, role: 'PLAYER' });
      expect(await call(admin, 'class', { id })).toMatchObject({ teacherName: null });
      expect(await refusal(admin, 'handOverClass', { id, teacherId: teacher.account.id })).toBe('NOT_FOUND');
      await call(admin, 'handOverClass', { id, teacherId: heir.account.id });
      expect((await call(heir, 'class', { id })).pupils).toHaveLength(1);
    },
  );

  test('leaves its pupils their accounts and games, when they are removed or it is deleted', async () => {
    const { id, teacher, pupils } = await classOf(server, { pupils: 2 });
    for (const pupil of pupils) await pupil.startBattle();
    expect(
      (await call(teacher, 'removePupil', { classId: id, playerId: pupils[0].account.id })).pupils,
    ).toHaveLength(1);
    await call(teacher, 'deleteClass', { id });
    for (const pupil of pupils) {
      expect(await call(pupil, 'myClasses')).toEqual([]);
      expect(await pupil.send('battle')).toMatchObject({ id: pupil.battle.id });
    }
  });
});

describe('a code', () => {
  test('admits thirty at once from one address, however they type it', async () => {
    const { id, code, teacher } = await classOf(server);
    const typed = ` ${code.slice(0, 3).toLowerCase()} - ${code.slice(3)}`;
    await Promise.all(Array.from({ length: 30 }, (_, index) => signUp(typed, `Pupil ${index + 1}`)));
    const { pupils } = await call(teacher, 'class', { id });
    expect(pupils.map(({ name }) => name)).toEqual(
      Array.from({ length: 30 }, (_, index) => `Pupil ${index + 1}`),
    );
  });

  test('turns a guest into a pupil, who joins only once', async () => {
    const { code, name } = await classOf(server);
    const guest = await guestOf(server, 'Ona');
    expect(await signUp(code, 'Ona', guest)).toEqual({ id: guest.account.id });
    await call(guest, 'joinClass', { code });
    expect(await call(guest, 'myClasses')).toHaveLength(1);
    expect(await call(guest, 'classInvitation', { code })).toEqual({ name, isMember: true });
  });

  test('that is closed or changed makes no account, and is changed once by a retry', async () => {
    const { id, code, teacher } = await classOf(server);
    await call(teacher, 'setClassOpen', { id, isOpen: false });
    expect(await failureOf(signUp(code, 'Late'))).toMatchObject({ reason: 'CLASS_CLOSED' });
    expect(await reasonOf(teacher, 'joinClass', { code })).toBe('CLASS_CLOSED');
    await call(teacher, 'setClassOpen', { id, isOpen: true });
    const changed = await call(teacher, 'changeClassCode', { id, oldCode: code });
    expect(await call(teacher, 'changeClassCode', { id, oldCode: code })).toEqual(changed);
    expect(await failureOf(signUp(code, 'Late'))).toMatchObject({ reason: 'CLASS_CODE_UNKNOWN' });
    await signUp(changed.code, 'Late');
  });

  test('makes no account in a full class', async () => {
    const { id, code, teacher } = await classOf(server);
    await call(teacher, 'addPupils', {
      classId: id,
      locale: 'EN',
      names: Array.from({ length: 100 }, (_, index) => `Seat ${index}`),
    });
    expect(await failureOf(signUp(code, 'Standing'))).toMatchObject({ reason: 'CLASS_FULL' });
    expect(await failureOf(visitor().login('Standing'))).toMatchObject({ reason: 'WRONG_CREDENTIALS' });
  });

  test('lets a whole class in at once, shown or not, while a pupil at their address guesses', async () => {
    const [shown, unseen] = [await classOf(server), await classOf(server)];
    await call(shown.teacher, 'classLink', { id: shown.id });
    const guesser = await guestOf(server);
    const wrong = Array.from({ length: 30 }, (_, n) => `a${n}: classInvitation(code: "CCCCCC") { name }`);
    const guesses = Array.from({ length: 8 }, () => failureOf(guesser.graphql(`{ ${wrong.join(' ')} }`)));
    for (const { code, name } of [shown, unseen]) {
      const lookUps = Array.from({ length: 100 }, () => call(visitor(), 'classInvitation', { code }));
      expect(await Promise.all(lookUps)).toEqual(Array(100).fill({ name, isMember: false }));
    }
    await Promise.all(Array.from({ length: 30 }, (_, n) => signUp(unseen.code, `Joiner ${n}`)));
    for (const { reason } of await Promise.all(guesses)) expect(reason).toBe('CLASS_CODE_UNKNOWN');
    expect((await call(unseen.teacher, 'class', { id: unseen.id })).pupils).toHaveLength(30);
  });
});

describe('a teacher', () => {
  test('pastes a list, and each card signs in', async () => {
    const { id: classId, teacher } = await classOf(server, { pupils: ['Iu Mas'] });
    await visitor().register('Pau Roca');
    const listed = await call(teacher, 'pupilList', {
      classId,
      list: `1. Puig, Anna\n2. Roca, Pau\n3. Mas, Iu\n4. A\0b`,
    });
    expect(listed).toMatchObject([
      { name: 'Anna Puig', outcome: 'NEW', fault: null },
      { name: 'Pau Roca 2', outcome: 'TAKEN', fault: null },
      { outcome: 'IN_CLASS' },
      { fault: 'NAME_UNPRINTABLE' },
    ]);
    const input = { classId, locale: 'CA', names: ['Anna Puig', 'Pau Roca 2'] };
    expect(await refusal(teacher, 'addPupils', { ...input, names: ['Anna Puig', 'anna puig'] })).toBe(
      'NAME_TAKEN',
    );
    for (const { name, password, playerId } of await call(teacher, 'addPupils', input))
      expect(await visitor().login(name, { password })).toMatchObject({ id: playerId });
    expect(await refusal(teacher, 'addPupils', input)).toBe('NAME_TAKEN');
  });

  test("resets a pupil's password, which signs them out", async () => {
    const {
      id: classId,
      teacher,
      pupils: [pupil],
    } = await classOf(server, { pupils: 1 });
    const [{ name, password }] = await call(teacher, 'resetPupilPasswords', {
      classId,
      playerIds: [pupil.account.id],
      locale: 'ES',
    });
    expect(await pupil.send('me')).toBeNull();
    expect(await failureOf(pupil.login(name))).toMatchObject({ reason: 'WRONG_CREDENTIALS' });
    expect(await pupil.login(name, { password })).toMatchObject({ name });
  });

  test.each(['TEACHER', 'ADMIN'])('never holds the password of a pupil who becomes %s', async (role) => {
    const {
      id: classId,
      teacher,
      pupils: [pupil],
    } = await classOf(server, { pupils: 1 });
    const admin = await adminOf(server);
    const { id } = pupil.account;
    const input = {
      id,
      role,
      classId,
      playerId: id,
      playerIds: [id],
      locale: 'EN',
      name: 'Renamed',
      password: 'known to one',
    };
    const [card] = await call(teacher, 'resetPupilPasswords', input);
    const borrowed = visitor();
    await borrowed.login(card.name, { password: card.password });
    expect(await refusal(admin, 'changePlayerRole', input)).toBe('PASSWORD_ON_CARD');
    await call(admin, 'resetPlayerPassword', input);
    await call(admin, 'changePlayerRole', input);
    expect(await borrowed.send('me')).toBeNull();
    for (const field of ['resetPupilPasswords', 'updatePupil'])
      expect(await refusal(teacher, field, input)).toBe('PUPIL_IS_STAFF');
  });

  test('gives one pupil more time, which no other sees', async () => {
    const {
      id: classId,
      teacher,
      pupils: [one, other],
    } = await classOf(server, { pupils: ['Biel', 'Clara'] });
    const input = { classId, playerId: one.account.id };
    expect(await refusal(teacher, 'updatePupil', { ...input, name: 'clara', speedBonus: false })).toBe(
      'NAME_TAKEN',
    );
    await call(teacher, 'updatePupil', { ...input, timeAllowance: 'DOUBLE', speedBonus: false });
    expect((await call(teacher, 'updatePupil', { ...input, name: 'Biel S.' })).pupils[0].name).toBe(
      'Biel S.',
    );
    expect(await call(one, 'myClasses')).toMatchObject([{ timeAllowance: 'DOUBLE', speedBonus: false }]);
    expect(await call(other, 'myClasses')).toMatchObject([{ timeAllowance: 'STANDARD', speedBonus: true }]);
  });
});

describe("the pupils' address", () => {
  const LOCAL = 'http://localhost:3000';
  test.each([
    ['0.0.0.0', {}, LOCAL, 'http://192.168.1.20:3000'],
    ['::', {}, 'http://[::1]:3000', 'http://192.168.1.20:3000'],
    ['10.0.0.7', {}, 'nonsense', 'http://10.0.0.7:3000'],
    ['0.0.0.0', {}, 'http://lab.example:8080', 'http://lab.example:8080'],
    ['127.0.0.1', { publicUrl: 'https://mages.example' }, LOCAL, 'https://mages.example'],
    ['127.0.0.1', { trustProxy: true }, 'https://mages.example', 'https://mages.example'],
    ['127.0.0.1', {}, LOCAL, 'LOOPBACK_ONLY'],
    ['0.0.0.0', { lanAddresses: () => [] }, LOCAL, 'ADDRESS_UNKNOWN'],
  ])('on %s with %j, opened at %s, is %s', (address, settings, openedAt, expected) => {
    const site = { listening: { address, port: 3000 }, lanAddresses: () => ['192.168.1.20'], ...settings };
    const { siteUrl, obstacle } = pupilsAddress(site, openedAt);
    expect(siteUrl ?? obstacle).toBe(expected);
  });

  test('can be set, but only to one that they could open', () => {
    expect(readConfig({ PUBLIC_URL: ' https://Mages.example/ ' }).publicUrl).toBe('https://mages.example');
    for (const PUBLIC_URL of [
      'mages.example',
      'ftp://mages.example',
      'https://school.example/mages',
      LOCAL,
      'http://0.0.0.0',
    ])
      expect(() => readConfig({ PUBLIC_URL })).toThrow('PUBLIC_URL must');
  });
});
