import { expect, test } from '@jest/globals';
import { playerInBattle } from '../support/player.ts';
import { skipAhead } from '../support/skip-ahead.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();

const skipTo = (player, number, health) => skipAhead(server.db, player.battle.id, { number, health });

async function beatTheLast(player) {
  await skipTo(player, 9, 1);
  return (await player.answerRight()).battle;
}

const reasonOf = async (call) => (await refusalOf(server, call)).reason;

test('a player has one unfinished battle of each kind', async () => {
  const player = await playerInBattle(server);
  const main = player.battle;
  const [practice, again] = await Promise.all([1, 2].map(() => player.startBattle({ kind: 'PRACTICE' })));
  expect([again.id === practice.id, practice.id === main.id]).toEqual([true, false]);
  expect(await player.send('battle')).toMatchObject({ id: main.id, kind: 'MAIN', untimed: false });
  expect(await player.send('battle', { kind: 'PRACTICE' })).toMatchObject({ id: practice.id, untimed: true });
  expect(await player.send('battle', { kind: 'ENDLESS' })).toBeNull();
});

test('practice has no clock, is never ranked and unlocks nothing', async () => {
  const player = await playerInBattle(server, { kind: 'PRACTICE' });
  server.clock.advance(3_600_000);
  expect((await player.startBattle({ kind: 'PRACTICE' })).scroll).toMatchObject({
    remainingMs: null,
    paused: false,
  });
  expect(await reasonOf(() => player.play('ADD_TIME'))).toBe('UNTIMED');
  expect(await beatTheLast(player)).toMatchObject({
    outcome: 'WON',
    bankedMs: 0,
    lastResult: { interrupted: false },
  });
  expect(await reasonOf(() => player.recordScore())).toBe('NOT_RECORDABLE');
  expect(await player.send('unrecordedBattle', { kind: 'PRACTICE' })).toBeNull();
  expect(await player.send('endlessUnlocked')).toBe(false);
  expect(await reasonOf(() => player.startBattle({ kind: 'ENDLESS' }))).toBe('ENDLESS_LOCKED');
});

test('a won run opens the endless climb, which laps and is ranked on its own board', async () => {
  const player = await playerInBattle(server);
  await beatTheLast(player);
  const won = await player.recordScore();
  expect(await player.send('endlessUnlocked')).toBe(true);

  const [first] = (await player.startBattle({ kind: 'ENDLESS' })).lineup;
  const lapped = await beatTheLast(player);
  expect(lapped).toMatchObject({ outcome: 'PLAYING', lap: 2, monstersBeaten: 9, monster: { id: first.id } });
  expect(lapped.monster.damage).toBeGreaterThan(first.damage);
  expect(lapped.lineup.map(({ number }) => number)).toEqual([10, 11, 12, 13, 14, 15, 16, 17, 18]);
  expect(await player.send('battle', { kind: 'ENDLESS' })).toEqual(lapped);

  await player.play('GIVE_UP');
  expect(await player.send('unrecordedBattle', { kind: 'ENDLESS' })).toEqual({ id: lapped.id });
  const climbed = await player.recordScore();
  expect(climbed).toMatchObject({ endless: true, monstersBeaten: 9, place: 1 });
  const board = async (filter) => (await player.send('ranking', { game: 'BATTLE', ...filter })).scores;
  expect(await board({ level: 'MEDIUM' })).toEqual([won]);
  expect(await board({ level: 'MEDIUM', endless: true })).toEqual([climbed]);
  expect(await board({ around: climbed.id })).toEqual([climbed]);
  expect(await board({ level: 'HARD', endless: true })).toEqual([]);
  expect(await refusalOf(server, () => board({ game: 'TYPING', endless: true }))).toMatchObject({
    field: 'endless',
  });
});

test("the dragon's charged blow is shown before it lands, also after a reload", async () => {
  const player = await playerInBattle(server);
  const dragon = player.battle.lineup[5];
  await skipTo(player, dragon.number, dragon.maxHealth);
  await player.answerWrong();
  const { events, battle } = await player.answerWrong();
  const damage = Math.ceil(dragon.damage * 1.5);
  expect(events.at(-1)).toEqual({ __typename: 'MonsterCharged', damage });
  expect((await player.send('battle')).monster).toMatchObject({ charged: true, damage });
  expect((await player.answerWrong()).battle).toMatchObject({
    health: battle.health - damage,
    monster: { charged: false, damage: dragon.damage },
  });
});

test("the spellbook follows the sphinx's weakness, and the hit is what it showed", async () => {
  const player = await playerInBattle(server);
  await skipTo(player, 9, 100);
  const { events, battle } = await player.answerWrong();
  expect(events.at(-1)).toEqual({ __typename: 'WeaknessChanged', weakness: 'WHIRLWIND' });
  const [spell, ...others] = battle.spellbook.filter(({ bonusDamage }) => bonusDamage > 0);
  expect([spell.element, battle.monster.weakness, others]).toEqual(['WHIRLWIND', 'WHIRLWIND', []]);
  await player.openSpell(spell);
  expect((await player.answerRight()).battle.monster.health).toBe(100 - spell.damage - spell.bonusDamage);
});
