import { beforeAll, describe, expect, test } from '@jest/globals';
import { MAX_MONSTERS } from '../../rules/battle/ranges.ts';
import { BANK_CEILING_MS, DEFAULT_SETTINGS } from '../../rules/battle/settings.ts';
import { adminOf } from '../support/admin.ts';
import { dump, withMoreReceipts } from '../support/database.ts';
import { failureOf, guestOf, playerInBattle, TestPlayer } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const admins = {};
beforeAll(async () => void (admins.head = await adminOf(server, 'Head')));

const SETTINGS = `{ ${Object.keys(DEFAULT_SETTINGS).join(' ')} }`;
const MONSTER = '{ id names { ca es en } look health damage position drops { chance item { id } } }';
const NOBODY = '00000000-0000-0000-0000-000000000000';

/** Calls a root field as an admin, with its arguments written in place. */
async function call(kind, field, args = {}, selection = '', as = admins.head) {
  const written = JSON.stringify(args)
    .replace(/"(\w+)":/g, '$1:')
    .replace(/"([A-Z_]{4,})"/g, '$1')
    .slice(1, -1);
  return (await as.graphql(`${kind} { ${field}${written && `(${written})`} ${selection} }`))[field];
}
const read = (...args) => call('query', ...args);
const change = (...args) => call('mutation', ...args);
const refused = async (work, reason, field) =>
  expect(await refusalOf(server, work)).toMatchObject({ reason, ...(field && { field }) });

const monsters = async () => (await read('monsters', {}, `{ monsters ${MONSTER} }`)).monsters;
const newItem = (kind, strength) => change('createItem', { input: { kind, strength } }, '{ id }');
const IMP = {
  names: { ca: 'Follet', es: 'Duende', en: 'Imp' },
  look: 'chalk-gargoyle',
  health: 1,
  damage: 7,
  position: 0,
  drops: [],
};
const newMonster = (input) => change('createMonster', { input: { ...IMP, ...input } }, MONSTER);
const setSettings = (input) => change('updateBattleSettings', { input }, SETTINGS);

async function account(name) {
  const player = new TestPlayer(server);
  await player.register(name);
  return player;
}

async function recordedBattle(player) {
  await player.startBattle();
  await player.answerRight();
  await player.play('GIVE_UP');
  return player.recordScore();
}

describe('settings', () => {
  test('reach new battles only, and can be put back', async () => {
    const earlier = await playerInBattle(server);
    const changed = {
      maxHealth: 30,
      maxMana: 7,
      questionMs: 400_000,
      maxBankedMs: null,
      removeOptionCost: 2,
      addTimeCost: 3,
    };
    expect(await setSettings(changed)).toEqual(changed);

    const later = await playerInBattle(server);
    expect(later.battle).toMatchObject({ settings: changed, health: 30, mana: 7 });
    expect((await later.play('ADD_TIME')).battle.mana).toBe(4);
    expect((await later.answerRight()).battle.bankedMs).toBe(400_000);
    await earlier.play('ADD_TIME');
    expect((await earlier.answerRight()).battle).toMatchObject({
      settings: DEFAULT_SETTINGS,
      mana: 40,
      bankedMs: 180_000,
    });

    expect(await setSettings({ maxHealth: 100 })).toEqual({ ...changed, maxHealth: 100 });
    expect(await change('resetBattleSettings', {}, SETTINGS)).toEqual(DEFAULT_SETTINGS);
    expect(await read('battleSettings', {}, SETTINGS)).toEqual(DEFAULT_SETTINGS);

    await server.db.query('UPDATE battles SET time_banked_ms = $1 WHERE id = $2', [
      BANK_CEILING_MS - 1,
      later.battle.id,
    ]);
    expect((await later.answerRight()).battle).toMatchObject({
      settings: changed,
      bankedMs: BANK_CEILING_MS,
    });
  });

  test.each([
    ['maxHealth', 0],
    ['maxHealth', null],
    ['maxMana', 1_001],
    ['questionMs', 2 ** 31 - 1],
    ['maxBankedMs', -1],
    ['removeOptionCost', 0],
    ['addTimeCost', 0],
  ])('%s cannot be %s', (name, value) =>
    refused(() => setSettings({ maxMana: 20, [name]: value }), 'OUT_OF_RANGE', name),
  );
});

test('a blocked word stops new names until it is unblocked', async () => {
  const block = (word) => change('blockWord', { word }, '{ id word }');
  const word = await block(' Bròquil ');
  expect((await read('blockedWords', {}, '{ words { id word } }')).words).toContainEqual({
    id: word.id,
    word: 'Bròquil',
  });
  await refused(() => guestOf(server, 'El BROQUIL'), 'NAME_BLOCKED');
  await refused(() => block('broquil'), 'WORD_LISTED', 'word');
  await refused(() => block('123'), 'WORD_WITHOUT_LETTERS', 'word');
  await refused(() => block('a\0'), 'TEXT_UNSTORABLE', 'word');
  await change('unblockWord', { id: word.id });
  expect((await guestOf(server, 'El BROQUIL')).account.name).toBe('El BROQUIL');
});

test.each([
  ['updateMonster', { input: IMP }, '{ id }'],
  ['deleteMonster', {}, ''],
  ['updateItem', { input: { kind: 'MANA_POTION', strength: 1 } }, '{ id }'],
  ['deleteItem', {}, ''],
  ['unblockWord', {}, ''],
  ['renamePlayer', { name: 'Ona' }, '{ id }'],
  ['resetPlayerPassword', { password: 'a new spell word' }, '{ id }'],
  ['changePlayerRole', { role: 'PLAYER' }, '{ id }'],
  ['deletePlayer', {}, ''],
  ['removeRankingEntry', {}, ''],
])('%s finds nothing under an unknown or malformed id', async (field, args, selection) => {
  for (const id of [NOBODY, '99999999999', 'x\0'])
    expect(await failureOf(change(field, { id, ...args }, selection))).toMatchObject({
      reason: 'NOT_FOUND',
      field: 'id',
    });
});

describe('players', () => {
  const find = (args) => read('players', args, '{ total players { scoreCount player { name } } }');
  const namesOf = async (args) => (await find(args)).players.map(({ player }) => player.name);
  const setRole = ({ account }, role, as) =>
    change('changePlayerRole', { id: account.id, role }, '{ role }', as);
  const remove = ({ account }, as) => change('deletePlayer', { id: account.id }, '', as);

  test('are found whatever the case and accents, filtered and paged', async () => {
    await recordedBattle(await account('Òscar Puig'));
    await guestOf(server, 'Pau Puig');
    await guestOf(server, 'anna puig');
    expect(await namesOf({ search: 'Puig' })).toEqual(['anna puig', 'Òscar Puig', 'Pau Puig']);
    expect(await find({ search: 'puig', first: 1, offset: 1 })).toEqual({
      total: 3,
      players: [{ scoreCount: 1, player: { name: 'Òscar Puig' } }],
    });
    expect(await namesOf({ search: 'oscar' })).toEqual(['Òscar Puig']);
    expect(await namesOf({ search: 'puig', isGuest: true })).toEqual(['anna puig', 'Pau Puig']);
    expect(await namesOf({ role: 'ADMIN' })).toEqual(['Head']);
    expect(await namesOf({ search: '%' })).toEqual([]);
    await refused(() => find({ search: 'a\0' }), 'TEXT_UNSTORABLE', 'search');
    await refused(() => find({ offset: -1 }), 'INVALID_VALUE', 'offset');
  });

  test('are renamed under the rules for any name', async () => {
    const player = await account('Rude');
    const rename = (name) => change('renamePlayer', { id: player.account.id, name }, '{ name }');
    await refused(() => rename('head'), 'NAME_TAKEN', 'name');
    await refused(() => rename('Idiot'), 'NAME_BLOCKED', 'name');
    await refused(() => rename(' '), 'NAME_EMPTY', 'name');
    expect(await rename(' Núria ')).toEqual({ name: 'Núria' });
    expect(await new TestPlayer(server).login('núria')).toMatchObject({ id: player.account.id });
  });

  test('a new password signs the player out and unlocks their name, and no other', async () => {
    const player = await account('Forgetful');
    const login = (name, password) => new TestPlayer(server).login(name, { password });
    const reset = (password) => change('resetPlayerPassword', { id: player.account.id, password }, '{ id }');
    for (const name of ['Forgetful', 'Guesser']) await failureOf(login(name, 'a wrong guess'));
    await server.db.query('UPDATE attempt_counters SET attempts = 100');
    await refused(() => login('Forgetful', 'a wrong guess'), 'TOO_MANY_ATTEMPTS');
    await refused(() => reset('short'), 'PASSWORD_TOO_SHORT', 'password');

    await reset('a new spell word');
    expect(await player.send('me')).toBeNull();
    expect(await login('Forgetful', 'a new spell word')).toMatchObject({ id: player.account.id });
    expect(await failureOf(player.login('Forgetful'))).toMatchObject({ reason: 'WRONG_CREDENTIALS' });
    await refused(() => login('Guesser', 'a wrong guess'), 'TOO_MANY_ATTEMPTS');
  });

  test('a guest gets neither a password nor the admin role', async () => {
    const guest = await guestOf(server);
    await refused(() => setRole(guest, 'ADMIN'), 'PLAYER_IS_GUEST');
    await refused(
      () => change('resetPlayerPassword', { id: guest.account.id, password: 'a new spell word' }, '{ id }'),
      'PLAYER_IS_GUEST',
    );
  });

  test('deleting one leaves every table as it was before they came', async () => {
    const before = await dump(server.db);
    const player = await account();
    await change('removeRankingEntry', { id: (await recordedBattle(player)).id });
    await recordedBattle(player);
    await player.startBattle();
    await player.send('startTyping', { level: 'EASY', locale: 'EN' });
    await player.send('startMastermind', { colors: ['RED', 'BLUE', 'PINK', 'CYAN'] });
    await setRole(player, 'ADMIN');
    await change('createApiToken', { name: 'Script' }, '{ secret }', player);
    await remove(player);
    // The admin's own three, and copies of questions, which name nobody.
    expect(await dump(server.db)).toEqual({
      ...withMoreReceipts(before, 3),
      question_versions: expect.anything(),
    });
    await refused(() => player.save(), 'SIGN_IN_NEEDED');
  });

  test('the last admin can be neither demoted nor deleted', async () => {
    await refused(() => setRole(admins.head, 'PLAYER'), 'LAST_ADMIN');
    await refused(() => remove(admins.head), 'LAST_ADMIN');
  });

  test.each([
    ['step down', (admin) => setRole(admin, 'PLAYER', admin)],
    ['delete themselves', (admin) => remove(admin, admin)],
  ])('when all the admins %s at once, one stays', async (_, leave) => {
    const all = [admins.head, await adminOf(server), await adminOf(server)];
    const results = await Promise.allSettled(all.map(leave));
    expect(results.flatMap(({ reason }) => reason?.extensions.reason ?? [])).toEqual(['LAST_ADMIN']);
    admins.head = all[results.findIndex(({ reason }) => reason)];
    expect(await namesOf({ role: 'ADMIN' })).toEqual([admins.head.account.name]);
  });
});

test('a removed score leaves the ranking for good, and its game stays', async () => {
  const player = await account('Cheater');
  const { id, points } = await recordedBattle(player);
  const entries = (args) =>
    read(
      'rankingEntries',
      { search: 'cheat', ...args },
      '{ total entries { id playerName isGuest game level points recordedAt } }',
    );
  expect(await entries({ game: 'BATTLE', level: 'MEDIUM' })).toMatchObject({
    total: 1,
    entries: [{ id, points, playerName: 'Cheater' }],
  });
  for (const filter of [{ game: 'TYPING' }, { level: 'HARD' }]) expect((await entries(filter)).total).toBe(0);

  await change('removeRankingEntry', { id });
  await refused(() => player.recordScore(), 'NOT_RECORDABLE');
  expect(
    (await player.send('ranking', { game: 'BATTLE' })).scores.map(({ playerName }) => playerName),
  ).not.toContain('Cheater');
  expect(await player.send('battle', { id: player.battle.id })).toEqual(player.battle);
  const next = await recordedBattle(player);
  expect((await entries()).entries).toMatchObject([{ id: next.id }]);
});

describe('monsters and items', () => {
  test.each([
    [{ names: { ...IMP.names, es: ' ' } }, 'TEXT_EMPTY', 'names.es'],
    [{ names: { ...IMP.names, ca: 'x'.repeat(41) } }, 'TEXT_TOO_LONG', 'names.ca'],
    [{ names: { ...IMP.names, en: 'a\0' } }, 'TEXT_UNSTORABLE', 'names.en'],
    [{ look: 'unicorn' }, 'INVALID_VALUE', 'look'],
    [{ health: 0 }, 'OUT_OF_RANGE', 'health'],
    [{ damage: 100_001 }, 'OUT_OF_RANGE', 'damage'],
    [{ position: -1 }, 'OUT_OF_RANGE', 'position'],
    [{ drops: [{ itemId: 'x', chance: 1 }] }, 'UNKNOWN_ITEM', 'drops'],
  ])('a monster with %j is refused', (input, reason, field) =>
    refused(() => newMonster(input), reason, field),
  );

  test('an item has some strength, and a chance is at most 1', async () => {
    await refused(() => newItem('MANA_POTION', 0), 'OUT_OF_RANGE', 'strength');
    const [{ id }] = (await read('items', { first: 1 }, '{ items { id } }')).items;
    await refused(
      () => newMonster({ drops: [{ itemId: id, chance: 1.5 }] }),
      'OUT_OF_RANGE',
      'drops.0.chance',
    );
  });

  test('a monster takes the zone and weakness of its look, and keeps the traits that an edit leaves out', async () => {
    const TRAITS = '{ id zone weakness trick }';
    const { id, ...usual } = await change('createMonster', { input: IMP }, TRAITS);
    expect(usual).toEqual({ zone: 'SUMMIT', weakness: 'WHIRLWIND', trick: null });
    const edit = (traits) => change('updateMonster', { id, input: { ...IMP, ...traits } }, TRAITS);
    const boss = { zone: 'GATE', weakness: 'LIGHTNING', trick: 'CHARGED_BLOW' };
    await edit(boss);
    expect(await edit({})).toEqual({ id, ...boss });
    expect((await playerInBattle(server)).battle.monster).toMatchObject(boss);
    expect(await edit({ trick: null })).toEqual({ id, ...boss, trick: null });
    await change('deleteMonster', { id });
  });

  test('edits and deletions reach new battles, and spare those under way and their history', async () => {
    const [potion, other] = [await newItem('HEALTH_POTION', 5), await newItem('MANA_POTION', 9)];
    const drops = [potion, other].map(({ id }) => ({ itemId: id, chance: 1 }));
    const imp = await newMonster({ drops });
    const [finished, holding, fighting] = [
      await account(),
      await playerInBattle(server),
      await playerInBattle(server),
    ];
    const score = await recordedBattle(finished);
    await holding.answerWrong();
    await holding.answerRight();

    const edited = { ...IMP, names: { ...IMP.names, en: 'Elder Imp' }, damage: 50, drops };
    await change('updateMonster', { id: imp.id, input: edited }, '{ id }');
    await change('updateItem', { id: other.id, input: { kind: 'MANA_POTION', strength: 3 } }, '{ id }');
    await change('deleteItem', { id: potion.id });
    expect(await server.db.query('SELECT drops FROM monsters WHERE id = $1', [imp.id])).toEqual([
      { drops: [drops[1]] },
    ]);
    const later = await playerInBattle(server);
    expect(later.battle.monster).toMatchObject({ name: 'Elder Imp', look: 'chalk-gargoyle', damage: 50 });
    expect((await later.answerRight()).battle.inventory).toMatchObject([{ itemId: other.id, strength: 3 }]);

    const before = await dump(server.db);
    await change('deleteMonster', { id: imp.id });
    expect(await dump(server.db)).toEqual({ ...withMoreReceipts(before), monsters: expect.anything() });
    expect((await playerInBattle(server)).battle.monster.name).toBe('Hungry Book');

    expect((await holding.play({ drink: potion.id })).battle.health).toBe(98);
    expect((await fighting.answerWrong()).battle).toMatchObject({ health: 93, monster: { name: 'Imp' } });
    const { inventory } = (await fighting.answerRight()).battle;
    expect(inventory.map(({ strength }) => strength).sort()).toEqual([5, 9]);
    expect(await finished.send('battle', { id: finished.battle.id })).toEqual(finished.battle);
    expect(await finished.recordScore()).toEqual(score);
  });

  test('one monster stays when all are deleted at once, and a battle begun before still meets them', async () => {
    const player = await playerInBattle(server);
    const all = await monsters();
    const results = await Promise.allSettled(all.map(({ id }) => change('deleteMonster', { id })));
    expect(results.flatMap(({ reason }) => reason?.extensions.reason ?? [])).toEqual(['LAST_MONSTER']);
    expect(await monsters()).toHaveLength(1);
    while (player.battle.outcome === 'PLAYING') await player.answerRight();
    expect(player.battle).toMatchObject({ outcome: 'WON', monstersBeaten: all.length });
  });

  test('there is a limit to the monsters', async () => {
    await server.db.query(
      `INSERT INTO monsters (names, look, health, damage, position, drops)
       SELECT $1, 'bell-knight', 1, 1, 1, '[]' FROM generate_series(1, $2::int - (SELECT count(*) FROM monsters))`,
      [JSON.stringify(IMP.names), MAX_MONSTERS],
    );
    await refused(() => newMonster(), 'TOO_MANY_MONSTERS');
  });
});
