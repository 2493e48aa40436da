import { expect, jest, test } from '@jest/globals';
import { guestOf, playerInBattle } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();
const PROFILE = `{ profile { level isNewLevel experience levelStart nextLevelStart
  badges { id earned isNew progress } bests { game endless level points } bestiary { look isBoss timesBeaten } } }`;
const profileOf = async (player) => (await player.graphql(PROFILE)).profile;
const ids = ({ badges }, flag) => badges.filter((badge) => badge[flag]).map(({ id }) => id);
const markSeen = (player, level, badges) =>
  player.graphql(`mutation { markProfileSeen(level: ${level}, badges: [${badges}]) }`);

async function inMaths() {
  const [{ id }] = await server.db.query(`SELECT id FROM subjects WHERE key = 'en/maths'`);
  return playerInBattle(server, { subjectIds: [id] });
}

async function queriesFor(player) {
  const log = jest.spyOn(server.db.logger, 'logQuery');
  await profileOf(player);
  const { length } = log.mock.calls;
  log.mockRestore();
  return length;
}

test('right answers earn level, badges, a best and the bestiary, each told once', async () => {
  const player = await inMaths();
  const queries = await queriesFor(player);
  await markSeen(player, 2, ['ON_FIRE']);
  let answers = 0;
  for (; player.battle.monstersBeaten < 3 || answers < 10; answers++) await player.answerRight();
  expect((await profileOf(player)).bests).toEqual([]);
  await player.play('GIVE_UP');

  const profile = await profileOf(player);
  const badges = ['FIRST_MONSTER', 'BOSS_BEATER', 'ON_FIRE'];
  expect(profile).toMatchObject({
    level: 2,
    isNewLevel: true,
    experience: answers * 10 + 75,
    levelStart: 150,
    nextLevelStart: 450,
  });
  expect([ids(profile, 'earned'), ids(profile, 'isNew')]).toEqual([badges, badges]);
  expect(profile.bests).toEqual([
    { game: 'BATTLE', endless: false, level: 'MEDIUM', points: player.battle.score },
  ]);
  expect(profile.bestiary[2]).toEqual({ look: 'tardy-troll', isBoss: true, timesBeaten: 1 });
  expect(profile.bestiary.at(-1).timesBeaten).toBe(0);
  expect(queries).toBeGreaterThan(0);
  expect(await queriesFor(player)).toBe(queries);

  await Promise.all([1, 2].map(() => markSeen(player, 2, ['ON_FIRE', 'FIRST_MONSTER'])));
  const told = await profileOf(player);
  expect([told.isNewLevel, ids(told, 'isNew')]).toEqual([false, ['BOSS_BEATER']]);
  expect(await profileOf(await guestOf(server))).toMatchObject({
    level: 1,
    isNewLevel: false,
    experience: 0,
    bests: [],
  });
});

test('idling and passing earn nothing', async () => {
  const player = await inMaths();
  await player.think(190_000);
  await player.openSpell();
  await player.play('PASS');
  expect(await profileOf(player)).toMatchObject({ experience: 0 });
});

test('a phrase counts once and only if typed with care, and a code only in few guesses', async () => {
  const guest = await guestOf(server);
  await server.db.query(
    `INSERT INTO typing_runs (player_id, level, score, started_at, phrase_id, text, language, words_per_minute, accuracy, recordable)
     SELECT $1, 'EASY', speed * 10, now(), md5(phrase)::uuid, phrase, 'en', speed, accuracy, speed < 300
     FROM (VALUES ('a', 20, 1), ('a', 30, 1), ('b', 60, 0.9), ('c', 900, 1)) runs (phrase, speed, accuracy)`,
    [guest.account.id],
  );
  await server.db.query(
    `INSERT INTO mastermind_games (player_id, level, score, started_at, colors, secret, guesses, outcome)
     SELECT $1, level, 500, now(), '[]', '[]', guesses::jsonb, 'WON'
     FROM (VALUES ('EASY', '[1,2,3,4,5]'), ('HARD', '[1,2,3,4,5,6]')) games (level, guesses)`,
    [guest.account.id],
  );
  const { experience, badges, bests } = await profileOf(guest);
  expect(experience).toBe(20);
  expect(
    badges.filter(({ progress }) => progress > 0).map(({ id, progress }) => `${id} ${progress}`),
  ).toEqual(['SWIFT_QUILL 30', 'STEADY_HAND 1']);
  expect(bests.map(({ game, level, points }) => `${game} ${level} ${points}`)).toEqual([
    'MASTERMIND EASY 500',
    'MASTERMIND HARD 500',
    'TYPING EASY 600',
  ]);
});

test('hints are seen once per account', async () => {
  const [player, classmate] = [await inMaths(), await inMaths()];
  const see = async (hints) =>
    (await player.graphql(`mutation { markHintsSeen(hints: [${hints}]) }`)).markHintsSeen;
  expect(await see([])).toHaveLength(5);
  await see(['CAST', 'CAST']);
  expect(await see(['CAST', 'MANA'])).toEqual(['CLOCK', 'SPELLBOOK', 'POTIONS']);
  expect((await classmate.graphql('{ unseenHints }')).unseenHints).toHaveLength(5);
});
