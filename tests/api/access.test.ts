import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { createAdmin, resetAdminPassword } from '../../api/features/admins/admin-account.ts';
import { ensureFirstAdmin, issueSetUpToken } from '../../api/features/admins/first-admin.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { buildSchema } from '../../api/schema.ts';
import { adminOf } from '../support/admin.ts';
import { addTeacher, classOf, share, teacherOf } from '../support/classroom.ts';
import { dump } from '../support/database.ts';
import { importQuestions, numbered } from '../support/marked-work.ts';
import { failureOf, guestOf, PASSWORD, playerInBattle, TestPlayer } from '../support/player.ts';
import { callsWithIds, reachableFields, rootOperations } from '../support/schema-walk.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { fileOf, rowsOf, teacherWorld } from '../support/teacher-world.ts';

const server = useTestServer();
const schema = buildSchema();
const services = () => ({ db: server.db, clock: server.clock, entropy: systemEntropy });
const forgetAdmins = () => server.db.query(`DELETE FROM players WHERE role = 'ADMIN'`);
const adminNames = async () =>
  (await server.db.query(`SELECT name FROM players WHERE role = 'ADMIN'`)).map(({ name }) => name);

describe('the schema', () => {
  // Written out, not read from @access: a new field is taken to be for admins until it is added here.
  // The last two end the caller's login.
  const OPEN =
    `me subjects ranking battle endlessUnlocked startBattle playBattle saveBattle typingResult startTyping finishTyping
    typingPausedMs myClasses joinClass classInvitation registerInClass maySendPassword
    Subscription.news news myLessons myTask myMarks myResult classRanking startAssignedTyping startAssignedMastermind
    gap openChest chantAtShrine
    Subscription.room room roomAtCode myRoom joinRoom answerRaid raceTrack reportRace finishHeat
    battleReview mastery weakKeys startRematch startKeyPractice
    mastermind startMastermind startDailyMastermind guessMastermind recordScore chooseAvatar setUpAdmin register
    profile unseenHints markHintsSeen markProfileSeen unfinished scoreStatus declineScore
    isInvited registerAsTeacher acceptInvitation changePassword
    myDeletion requestDeletion withdrawDeletion
    schoolPolicy myData unrecordedBattle deleteMyData login playAsGuest logout`.split(/\s+/);
  // Of the rest, those that a teacher may call too.
  const FOR_TEACHERS = `classes class createClass classLink pupilList renameClass setClassOpen changeClassCode
    colleagues addClassTeacher removeClassTeacher deleteClass schoolGroups accountsInCare enrolPupils addPupils updatePupil resetPupilPasswords removePupil
    assignments dueAssignments Subscription.liveLesson liveLesson createAssignment updateAssignment deleteAssignment pauseClass resumeClass showClassRanking
    affectedWork begunWork assignableQuestions
    createAssignments extendAssignment admitPupils assignmentResults markChanges correctKey leaveOutQuestion
    exportMarks lastMarkChange
    classReport questionReport pupilReport exportReport
    bankSubjects questions questionTallies passages phrases uploadImage uploadSound createSubject updateSubject shareSubject deleteSubject createQuestion updateQuestion
    changeQuestions deleteQuestions createPhrase updatePhrase deletePhrases copySubject copyQuestions copyPhrases
    previewImport importProgress imports exportBank exportLosses importTemplate importFile undoImport
    roomLink raidBosses hostRaid advanceRoom skipRaidQuestion changeRoom removeFromRoom endRoom hostAgain
    hostRace racePhraseCount raidChoice rooms exportRoom roomResults deleteRoom
    archivedClasses restoreClass archiveClass
    `
    .trim()
    .split(/\s+/);
  const operations = rootOperations(schema);
  const open = OPEN.map((name) => operations.find((operation) => operation.name === name));
  const forAdmins = operations.filter((operation) => !open.includes(operation));
  const answerFields = (roots) =>
    reachableFields(
      schema,
      roots.map(({ type }) => type),
    ).filter((field) => /\..*(right|correct|toleran|explanation)/i.test(field));

  test.each([
    ['a visitor', () => new TestPlayer(server), 'SIGN_IN_NEEDED'],
    ['a guest', () => guestOf(server), 'ADMIN_NEEDED'],
    ['a player', () => playerInBattle(server), 'ADMIN_NEEDED'],
  ])('opens nothing for admins, and no right answer, to %s', async (_who, arrive, reason) => {
    const caller = await arrive();
    const before = await dump(server.db);
    expect(forAdmins.map(({ name }) => name)).toEqual(expect.arrayContaining(['questions', 'exportBank']));
    for (const { name, query, variables } of forAdmins)
      expect({ name, ...(await failureOf(caller.graphql(query, variables))) }).toMatchObject({
        name,
        reason: reason === 'ADMIN_NEEDED' && FOR_TEACHERS.includes(name) ? 'TEACHER_NEEDED' : reason,
      });
    expect(await dump(server.db)).toEqual(before);

    for (const { name, query, variables } of open) {
      const reply = await caller
        .graphql(query, variables)
        .catch(({ extensions }) => ({ [name]: extensions.reason }));
      // Only an operation that is invalid, or that crashes, fails with no reason.
      expect(reply).not.toStrictEqual({ [name]: undefined });
      expect(JSON.stringify(reply)).not.toMatch(/rightAnswers|"ADMIN"/i);
    }
  });

  test('opens nothing for admins to a teacher', async () => {
    const teacher = await teacherOf(server);
    for (const { name, query, variables } of forAdmins.filter(({ name }) => !FOR_TEACHERS.includes(name)))
      expect({ name, ...(await failureOf(teacher.graphql(query, variables))) }).toMatchObject({
        name,
        reason: 'ADMIN_NEEDED',
      });
  });

  describe("one teacher's classes and content", () => {
    const UNUSED_ID = '00000000-0000-4000-8000-00000000dead';
    const ENDS_LOGIN = ['register', 'login', 'playAsGuest', 'logout', 'deleteMyData'];
    // Ids that the caller makes up, or that name no row of a teacher's.
    const MADE_UP = ['clientId', 'ticket', 'imageId', 'soundId', 'bossId'];
    // What makes a call valid but for whose ids it has. If a new field fails for its owner, add to these.
    const VALUES = {
      ...{ language: 'en', level: 'EASY', password: PASSWORD, names: ['Newcomer'] },
      ...{ mode: 'UNTIL_RIGHT', key: {}, isLeftOut: false },
      ...{ options: ['Yes', 'No'], rightAnswers: ['Yes'], base64: fileOf('', 'Mine?{=Yes~No}').base64 },
    };
    const kindIn = (name, { ids }) =>
      Object.keys(ids).find((kind) => name.toLowerCase().replace('player', 'pupil').includes(kind));
    const callsOf = (name, idsFor) =>
      callsWithIds(schema, name, (slot) => (MADE_UP.includes(slot) ? [] : idsFor(slot)), VALUES);
    const ownId = (world, field, slot) => world.ids[kindIn(slot, world) ?? kindIn(field, world)] ?? [];
    const replyTo = (caller, query, variables) =>
      caller.graphql(query, variables).catch(({ message, extensions }) => ({ message, ...extensions }));
    const withFilesOpened = (reply) =>
      JSON.stringify(reply, (key, value) =>
        /base64$/.test(key) ? Buffer.from(value, 'base64').toString() : value,
      );

    const markedWorld = (mark) => teacherWorld(server, mark, { isMarked: true });

    /** The two have something else in common, which must open nothing of the first's world. */
    async function colleagueWorlds(...marks) {
      const [first, second] = [await markedWorld(marks[0]), await markedWorld(marks[1])];
      const common = await classOf(server, { teacher: first.teacher });
      await addTeacher(first.teacher, common.id, second.teacher);
      const { subjectId } = await importQuestions(first.teacher, numbered(1), { subject: 'Lent' });
      await share(first.teacher, subjectId, [[second.teacher, true]]);
      const shelved = await classOf(server, { teacher: first.teacher, name: `${first.mark} before` });
      await first.teacher.graphql(`mutation { archiveClass(id: "${shelved.id}") { id } }`);
      first.ids.archived = shelved.id;
      return [first, second, common];
    }

    test('are neither read nor changed by a colleague, through any field', async () => {
      const [first, second] = await colleagueWorlds('Zyxx', 'Other');
      const theirIds = Object.values(first.ids);
      const anyOfTheirs = new RegExp(theirIds.join('|'), 'g');
      // Staff know of each other.
      const hidden = theirIds.filter((id) => id !== first.ids.teacher);
      const secrets = new RegExp([first.mark, first.code, ...hidden].join('|'), 'i');
      const before = await rowsOf(server, first);
      for (const { name } of operations.filter(({ name }) => !ENDS_LOGIN.includes(name))) {
        // Where its name does not say what an argument takes, it is given every kind of id.
        const calls = callsOf(name, (slot) =>
          [
            slot === 'teacherId' ? [] : (first.ids[kindIn(slot, first)] ?? theirIds),
            ownId(second, name, slot),
          ].flat(),
        );
        const ifUnused = new Map();
        for (const { query, variables } of calls) {
          const sent = JSON.stringify(variables);
          const swapped = sent.replace(anyOfTheirs, UNUSED_ID);
          // With its own ids alone, a change would only take the second teacher's world apart.
          const isOwnChange =
            query.startsWith('mutation') && Object.values(second.ids).some((id) => sent.includes(id));
          if (sent === swapped && isOwnChange) continue;
          const unused =
            sent !== swapped &&
            (ifUnused.get(swapped) ?? (await replyTo(second.teacher, query, JSON.parse(swapped))));
          const reply = await replyTo(second.teacher.anotherTab(), query, variables);
          // It may have started a game, which later calls then return.
          if (query.startsWith('mutation') && !reply.code) ifUnused.clear();
          ifUnused.set(swapped, unused || reply);
          expect(`${name} ${withFilesOpened(reply)}`).not.toMatch(secrets);
          expect({ name, code: reply.code }).not.toMatchObject({
            code: expect.stringMatching(/INTERNAL|GRAPHQL/),
          });
          expect({ name, reason: reply.reason }).not.toEqual({ name, reason: 'SIGN_IN_NEEDED' });
          if (sent === swapped) continue;
          // Not even a count or a different error may tell that the thing exists.
          expect({ name, variables, reply }).toEqual({ name, variables, reply: unused });
        }
        if (calls[0].query.startsWith('mutation'))
          expect({ name, rows: await rowsOf(server, first) }).toEqual({ name, rows: before });
      }
      expect(await rowsOf(server, first)).toEqual(before);
    });

    test('do not show through a pupil whom another teacher has too, even in a class of them both', async () => {
      const [first, second, common] = await colleagueWorlds('Qoph', 'Next');
      for (const { code } of [second, common])
        await first.pupil.graphql(`mutation { joinClass(code: "${code}") { id } }`);
      await first.pupil.answerWrong();
      await first.teacher.graphql(
        `mutation { updateSubject(id: "${first.ids.subject}", inFreePlay: false) { id } }`,
      );
      const ids = { ...second.ids, class: [second.ids.class, common.id], pupil: first.ids.pupil };
      const replies = [];
      for (const { name } of operations.filter(({ query }) => !query.startsWith('mutation')))
        for (const { query, variables } of callsOf(name, (slot) => [ownId({ ids }, name, slot)].flat()))
          replies.push(`${name} ${withFilesOpened(await replyTo(second.teacher, query, variables))}`);
      expect(replies.join()).toContain('Qoph pupil');
      expect(replies.filter((reply) => /Qoph (?!pupil)/.test(reply))).toEqual([]);
    });

    test('stay as they are, whatever is tried by a colleague who may only use the subject', async () => {
      const [first, second] = [await markedWorld('Lender'), await markedWorld('User')];
      const { subject, question } = first.ids;
      await share(first.teacher, subject, [[second.teacher, false]]);
      const bank = async () =>
        (await rowsOf(server, first)).filter(
          (row) => /^(subjects|subject_shares|questions) /.test(row) && row.includes(subject),
        );
      const before = await bank();
      const refused = new Set();
      for (const name of FOR_TEACHERS.filter((name) => name in schema.getMutationType().getFields()))
        for (const { query, variables } of callsOf(name, (slot) =>
          [ownId({ ids: { subject, question } }, name, slot), ownId(second, name, slot)].flat(),
        )) {
          if (![subject, question].some((id) => JSON.stringify(variables).includes(id))) continue;
          if ((await replyTo(second.teacher, query, variables)).reason === 'COLLEAGUES_SUBJECT')
            refused.add(name);
        }
      expect([...refused]).toEqual(
        expect.arrayContaining(['updateQuestion', 'deleteQuestions', 'deleteSubject']),
      );
      expect(await bank()).toEqual(before);
    });

    // So the refusals above are not for bad input.
    test('answer those same calls from a co-teacher who may edit the subject, and the rest from their owner', async () => {
      const colleague = await teacherOf(server);
      async function sharedWorld(mark) {
        const world = await markedWorld(mark);
        await addTeacher(world.teacher, world.ids.class, colleague);
        await share(world.teacher, world.ids.subject, [[colleague, true]]);
        return world;
      }
      async function isAnswered(caller, calls) {
        for (const { query, variables } of calls)
          if (!(await replyTo(caller, query, variables)).message) return true;
        return calls.length === 0;
      }
      const lasting = await sharedWorld('Owner');
      const [ownersAlone, refused] = [[], []];
      for (const name of FOR_TEACHERS) {
        const world = /^(archive|delete|remove|undo|share)/.test(name)
          ? await sharedWorld(`O${FOR_TEACHERS.indexOf(name)}`)
          : lasting;
        const calls = callsOf(name, (slot) => [ownId(world, name, slot)].flat()).filter(({ variables }) =>
          Object.values(world.ids).some((id) => JSON.stringify(variables).includes(id)),
        );
        if (!(await isAnswered(colleague, calls)))
          ((await isAnswered(world.teacher, calls)) ? ownersAlone : refused).push(name);
      }
      expect(refused).toEqual([]);
      expect(ownersAlone.sort().join(' ')).toBe(
        'addClassTeacher advanceRoom changeRoom deleteClass deleteRoom deleteSubject endRoom hostAgain removeClassTeacher removeFromRoom roomLink shareSubject skipRaidQuestion undoImport updatePhrase updateSubject',
      );
    });
  });

  test('leads players to right answers only through a question that has ended', () => {
    expect(answerFields(forAdmins)).toContain('BankQuestion.rightAnswers');
    const ended = /^(QuestionResolved|Solution|MarkedPart|RaidReveal|RaidTally|MissedInRaid)\./;
    // A count of the rounds that have been revealed.
    expect(answerFields(open).filter((field) => !ended.test(field))).toEqual(['Raid.myRightCount']);
    const holdsMarks = (field) => {
      const [type, name] = field.split('.');
      return String(schema.getType(type).getFields()[name].type).includes('MarkedPart');
    };
    const fields = reachableFields(
      schema,
      open.map(({ type }) => type),
    );
    expect(fields.filter(holdsMarks).sort()).toEqual(['QuestionResolved.parts', 'Solution.parts']);
  });

  test('describes every type and field', () => {
    const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
    const parts = types.flatMap((type) => [
      [type.name, type.description],
      ...Object.values(type.getFields?.() ?? {}).map((field) => [`${type}.${field.name}`, field.description]),
    ]);
    expect(parts.filter(([, description]) => !description).map(([name]) => name)).toEqual([]);
  });
});

describe('the first admin', () => {
  const setUp = (token, name, password = PASSWORD, tab = new TestPlayer(server)) =>
    tab.graphql(
      'mutation ($token: String!, $name: String!, $password: String!) { setUpAdmin(token: $token, name: $name, password: $password) { id } }',
      { token, name, password },
    );
  beforeAll(() => new TestPlayer(server).register('Pupil'));

  test('comes from the latest link, which outlasts mistakes and is stored as a hash', async () => {
    await forgetAdmins();
    const [old, token] = [await issueSetUpToken(services()), await issueSetUpToken(services())];
    expect(JSON.stringify(await server.db.query('SELECT * FROM settings'))).not.toContain(token);
    for (const [reason, ...input] of [
      ['SET_UP_LINK_SPENT', old, 'Head'],
      ['SET_UP_LINK_SPENT', '\0', 'Head'],
      ['NAME_TAKEN', token, 'PUPIL'],
      ['PASSWORD_TOO_SHORT', token, 'Head', 'short'],
    ])
      expect(await refusalOf(server, () => setUp(...input))).toMatchObject({ reason });
    const tab = new TestPlayer(server);
    await setUp(token, 'Head', PASSWORD, tab);
    expect(await tab.graphql('{ me { name role } }')).toEqual({ me: { name: 'Head', role: 'ADMIN' } });
    expect(await issueSetUpToken(services())).toBeNull();
  });

  test('is one, however many use the link at once, and the link stays spent', async () => {
    await forgetAdmins();
    const token = await issueSetUpToken(services());
    await Promise.allSettled(['One', 'Two', 'Three'].map((name) => setUp(token, name)));
    expect(await adminNames()).toHaveLength(1);
    await forgetAdmins();
    expect(await failureOf(setUp(token, 'Four'))).toMatchObject({ reason: 'SET_UP_LINK_SPENT' });
  });

  test('made some other way ends the link', async () => {
    await forgetAdmins();
    const token = await issueSetUpToken(services());
    await createAdmin(services(), { name: 'Head', password: PASSWORD });
    expect(await refusalOf(server, () => setUp(token, 'Late'))).toMatchObject({
      reason: 'SET_UP_LINK_SPENT',
    });
  });

  test("from the settings never takes a pupil's account, and a later start changes nothing", async () => {
    await forgetAdmins();
    const start = (name, password = PASSWORD) => ensureFirstAdmin(services(), { name, password });
    expect(await refusalOf(server, () => start('pupil'))).toMatchObject({ reason: 'NAME_TAKEN' });
    await Promise.all([start('Head'), start('Head')]);
    expect(await adminNames()).toEqual(['Head']);
    const before = await dump(server.db);
    await start('Head', 'another password');
    expect(await dump(server.db)).toEqual(before);
  });

  test("can have their password reset, which ends their logins; a pupil's cannot", async () => {
    const admin = await adminOf(server, 'Forgetful');
    const reset = (name) => resetAdminPassword(services(), { name, password: 'a newer spell' });
    expect(await refusalOf(server, () => reset('Pupil'))).toMatchObject({ reason: 'NOT_FOUND' });
    await reset('forgetful');
    expect(await admin.send('me')).toBeNull();
    expect(await failureOf(admin.login('Forgetful'))).toMatchObject({ reason: 'WRONG_CREDENTIALS' });
    expect(await admin.login('Forgetful', { password: 'a newer spell' })).toMatchObject({
      name: 'Forgetful',
    });
  });
});

describe('an admin', () => {
  const CREATE = 'mutation ($name: String!) { createApiToken(name: $name) { secret token { id } } }';
  const REVOKE = 'mutation ($id: ID!) { revokeApiToken(id: $id) }';
  const LIST = '{ apiTokens { total tokens { name ownerName } } }';
  let admin;
  beforeAll(async () => void (admin = await adminOf(server, 'Keeper')));

  async function scriptOf(owner) {
    const { secret, token } = (await owner.graphql(CREATE, { name: ' Backup ' })).createApiToken;
    return {
      secret,
      id: token.id,
      script: new TestPlayer(server, { headers: { authorization: `Bearer ${secret}` } }),
    };
  }

  test('makes a token that works until it is revoked, and is stored as a hash', async () => {
    const { script, secret, id } = await scriptOf(admin);
    expect((await script.graphql(LIST)).apiTokens).toEqual({
      total: 1,
      tokens: [{ name: 'Backup', ownerName: 'Keeper' }],
    });
    expect(JSON.stringify(await server.db.query('SELECT * FROM api_tokens'))).not.toContain(secret);
    await admin.graphql(REVOKE, { id });
    expect(await failureOf(script.graphql(LIST))).toMatchObject({ reason: 'SIGN_IN_NEEDED' });
    for (const gone of [id, 'nonsense'])
      expect(await failureOf(admin.graphql(REVOKE, { id: gone }))).toMatchObject({ reason: 'NOT_FOUND' });
  });

  test('who loses the role loses their tokens', async () => {
    const former = await adminOf(server);
    const { script } = await scriptOf(former);
    await admin.graphql('mutation ($id: ID!) { changePlayerRole(id: $id, role: PLAYER) { id } }', {
      id: former.account.id,
    });
    expect(await script.send('me')).toBeNull();
  });

  test.each([' ', 'a\0b', '\ud800', 'x'.repeat(61)])('cannot name a token %j', async (name) => {
    expect(await failureOf(admin.graphql(CREATE, { name }))).toMatchObject({
      reason: 'INVALID_VALUE',
      field: 'name',
    });
  });

  test('can send a file of 50 MB, and a player cannot send 1 MB', async () => {
    const send = (caller, bytes) =>
      caller.graphql('{ me { role } }', { file: Buffer.alloc(bytes).toString('base64') });
    expect(await send(admin, 50 * 2 ** 20)).toEqual({ me: { role: 'ADMIN' } });
    await expect(send(await playerInBattle(server), 2 ** 20)).rejects.toThrow('at most 100000 bytes');
  });

  const examples = new URL('../../game/playground/examples/', import.meta.url);
  test.each(readdirSync(examples))("can run the playground's %s, and it finds something", async (file) => {
    const data = await admin.graphql(readFileSync(new URL(file, examples), 'utf8'));
    expect(JSON.stringify(data)).not.toMatch(/"(total|newQuestions|questions)":0/);
  });

  test('gets a looser style policy in the playground only', async () => {
    const policyAt = async (path) => (await fetch(server.url + path)).headers.get('content-security-policy');
    expect(await policyAt('/playground')).toMatch(/^default-src 'self';.*style-src 'self' 'unsafe-inline'/);
    expect(await policyAt('/admin')).not.toContain('unsafe');
  });
});
