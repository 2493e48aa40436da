import { describe, expect, test } from '@jest/globals';
import { playerInBattle } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { chestSecret, fellMonster, playerInGap } from '../support/detours.ts';

const server = useTestServer();
const DETOUR = 'detour { kind status mana reward { mana spilledMana potions { kind count } } }';
const BOARD = `{ id level colors outcome score secret rows { guess } ${DETOUR} }`;

const ask = async (player, operation) => Object.values(await player.graphql(operation))[0];
const at = ({ battle }, number = battle.monster.number) =>
  `battleId: "${battle.id}", monsterNumber: ${number}`;
const gap = (player) =>
  ask(player, `{ gap(${at(player)}, locale: CA) { chestRefusal shrineRefusal ${DETOUR} } }`);
const openChest = (player, number) => ask(player, `mutation { openChest(${at(player, number)}) ${BOARD} }`);
const guess = (player, { id }, row, pegs) =>
  ask(player, `mutation { guessMastermind(gameId: "${id}", row: ${row}, guess: [${pegs}]) ${BOARD} }`);
const chant = (player) =>
  ask(player, `mutation { chantAtShrine(${at(player)}, locale: CA) { id level phrase { text language } } }`);
const battleNow = (player) => player.send('battle', { id: player.battle.id });
const potionCount = ({ inventory }) => inventory.reduce((sum, { count }) => sum + count, 0);
const reasonOf = async (call) => (await refusalOf(server, call)).reason;

async function miss(player, chest, rows) {
  let board = chest;
  for (let row = 0; row < rows; row++)
    board = await guess(player, chest, row, Array(4).fill(chest.colors[0]));
  return board;
}

/** Lets the time pass, and returns the request that finishes the run. */
function typed(player, run, { everyMs = 200, isWrong = () => false } = {}) {
  const keystrokes = [...run.phrase.text].map((letter, index) => ({
    character: isWrong(index) ? '#' : letter,
    atMs: (index + 1) * everyMs,
  }));
  server.clock.advance(3_000 + keystrokes.at(-1).atMs);
  return () => player.send('finishTyping', { runId: run.id, keystrokes });
}

test("a gap lasts from a monster's fall to the next spell, and is its player's alone", async () => {
  const player = await playerInBattle(server);
  const isBetween = async () => (await ask(player, '{ battle { betweenFights } }')).betweenFights;
  expect(await reasonOf(() => openChest(player))).toBe('NOT_BETWEEN_FIGHTS');
  await fellMonster(player);
  expect(await isBetween()).toBe(true);
  for (const number of [-(2 ** 31), 1, 3])
    expect(await reasonOf(() => openChest(player, number))).toBe('NOT_BETWEEN_FIGHTS');
  const stranger = Object.assign(await playerInBattle(server), { battle: player.battle });
  expect(await reasonOf(() => openChest(stranger))).toBe('NOT_FOUND');
  for (const step of ['openSpell', 'answerWrong', 'answerRight']) {
    await player[step]();
    expect(await isBetween()).toBe(false);
  }
});

test('two tabs that choose differently get one detour, and the next gap has its own', async () => {
  const player = await playerInGap(server);
  const tries = await Promise.allSettled([openChest(player), chant(player)]);
  expect(tries.flatMap(({ reason }) => reason?.extensions.reason ?? [])).toEqual(['DETOUR_TAKEN']);
  await fellMonster(player);
  expect(await gap(player)).toEqual({ chestRefusal: null, shrineRefusal: null, detour: null });
});

describe('a chest', () => {
  test.each([
    ['EASY', 'EASY', 3, 3],
    ['MEDIUM', 'EASY', 3, 2],
    ['MEDIUM', 'EASY', 10, 1],
    ['HARD', 'MEDIUM', 5, 2],
  ])('at %s is a board at %s, and guess %i wins %i potions, once', async (level, board, guesses, potions) => {
    const player = await playerInGap(server, { level });
    const [chest, again] = await Promise.all([openChest(player), openChest(player)]);
    expect(again).toEqual(chest);
    expect(chest).toMatchObject({ level: board, secret: null, detour: { status: 'UNDER_WAY' } });
    await miss(player, chest, guesses - 1);
    const secret = await chestSecret(player);
    const [won, repeat] = await Promise.all([1, 2].map(() => guess(player, chest, guesses - 1, secret)));
    expect(repeat).toEqual(won);
    expect(won).toMatchObject({ outcome: 'WON', score: 0, detour: { status: 'FINISHED' } });
    expect(won.detour.reward.potions[0].kind).toBe('HEALTH_POTION');
    expect(await openChest(player)).toEqual(won);
    expect(await reasonOf(() => player.send('recordScore', { game: 'MASTERMIND', id: chest.id }))).toBe(
      'NOT_RECORDABLE',
    );
    const before = potionCount(player.battle);
    // With the turn that it knew before the chest.
    expect(potionCount((await player.openSpell()).battle)).toBe(before + potions);
  });

  test('ten misses give nothing, and the ordinary game is still the one to resume', async () => {
    const player = await playerInGap(server);
    const own = await player.send('startMastermind', { colors: ['RED', 'BLUE', 'PINK', 'CYAN'] });
    const chest = await openChest(player);
    expect((await player.send('mastermind', {})).id).toBe(own.id);
    expect((await miss(player, chest, 10)).detour).toMatchObject({
      status: 'FINISHED',
      reward: { potions: [] },
    });
    expect((await battleNow(player)).inventory).toEqual(player.battle.inventory);
  });

  test('a spell opened with the winning guess either comes after the potions or leaves them', async () => {
    const player = await playerInGap(server);
    const [chest, before] = [await openChest(player), potionCount(player.battle)];
    const secret = await chestSecret(player);
    const [won, spell] = await Promise.allSettled([guess(player, chest, 0, secret), player.openSpell()]);
    expect([spell.status, won.reason?.extensions.reason ?? 'NOT_BETWEEN_FIGHTS']).toEqual([
      'fulfilled',
      'NOT_BETWEEN_FIGHTS',
    ]);
    expect(potionCount(await battleNow(player))).toBe(before + (won.value ? 3 : 0));
  });

  test('is empty when no monster carries a potion', async () => {
    const player = await playerInGap(server);
    const [{ lineup }] = await server.db.query('SELECT lineup FROM battles WHERE id = $1', [
      player.battle.id,
    ]);
    const bare = JSON.stringify(lineup.map((monster) => ({ ...monster, drops: [] })));
    await server.db.query('UPDATE battles SET lineup = $2 WHERE id = $1', [player.battle.id, bare]);
    expect((await gap(player)).chestRefusal).toBe('CHEST_EMPTY');
    expect(await reasonOf(() => openChest(player))).toBe('CHEST_EMPTY');
  });
});

test.each([
  ['walking on', (player) => player.openSpell()],
  ['giving up', (player) => player.play('GIVE_UP')],
])('%s leaves a chest or a shrine behind', async (_how, leave) => {
  const [seeker, chanter] = [await playerInGap(server), await playerInGap(server)];
  const [chest, finish] = [await openChest(seeker), typed(chanter, await chant(chanter))];
  const secret = await chestSecret(seeker);
  for (const player of [seeker, chanter]) {
    await leave(player);
    expect((await gap(player)).detour.status).toBe('LEFT_BEHIND');
  }
  for (const call of [() => guess(seeker, chest, 0, secret), finish, () => chant(chanter)])
    expect(await reasonOf(call)).toBe('NOT_BETWEEN_FIGHTS');
});

describe('a shrine', () => {
  test.each([
    ['quick and flawless', 0, {}, 50, 0],
    ['quick and flawless, with little room', 40, {}, 10, 40],
    ['slow and flawless', 0, { everyMs: 900 }, 30, 0],
    ['careless', 0, { isWrong: (index) => index % 5 === 4 }, 15, 0],
    ['mashed', 0, { isWrong: () => true }, 0, 0],
    ['too fast to believe', 0, { everyMs: 1 }, 0, 0],
  ])('%s: gives its mana once, and no score', async (_how, had, style, mana, spilledMana) => {
    const player = await playerInGap(server, { mana: had });
    const run = await chant(player);
    const finish = typed(player, run, style);
    const tries = await Promise.allSettled([finish(), finish()]);
    expect(tries.flatMap(({ value }) => value ?? [])).toMatchObject([{ score: 0, recordable: false }]);
    expect((await gap(player)).detour).toMatchObject({ mana: had + mana, reward: { mana, spilledMana } });
    expect(await reasonOf(() => chant(player))).toBe('GAME_OVER');
    expect(await reasonOf(() => player.send('recordScore', { game: 'TYPING', id: run.id }))).toBe(
      'NOT_RECORDABLE',
    );
  });

  test('is refused at full mana', async () => {
    const player = await playerInGap(server, { mana: 50 });
    expect((await gap(player)).shrineRefusal).toBe('ALREADY_FULL');
    expect(await reasonOf(() => chant(player))).toBe('ALREADY_FULL');
  });

  test('keeps its phrase, takes another level when it must, and says when there is none', async () => {
    const [first, second, third] = [
      await playerInGap(server),
      await playerInGap(server),
      await playerInGap(server),
    ];
    const run = await chant(first);
    expect(run).toMatchObject({ level: 'MEDIUM', phrase: { language: 'ca' } });
    await server.db.query(`DELETE FROM phrases WHERE language = 'ca' AND level <> 'EASY'`);
    expect((await chant(second)).level).toBe('EASY');
    await server.db.query(`DELETE FROM phrases WHERE language = 'ca'`);
    expect((await gap(third)).shrineRefusal).toBe('NO_PHRASES');
    expect(await reasonOf(() => chant(third))).toBe('NO_PHRASES');

    server.clock.advance(48 * 3_600_000);
    await first.login(first.account.name);
    expect(await chant(first)).toEqual(run);
    await typed(first, run)();
    expect((await battleNow(first)).mana).toBe(50);
  });
});
