import { describe, expect, test } from '@jest/globals';
import { pointsFor } from '../../rules/battle/score.ts';
import { bankOf, STARTER_ITEMS, STARTER_MONSTERS, TableBattle } from '../support/table-battle.ts';

const [HEALTH_POTION, MANA_POTION] = STARTER_ITEMS;
// Weak to nothing, so that a hit is the same whichever element its question is dealt.
const PLAIN = { ...STARTER_MONSTERS[0], maxHealth: 1000, damage: 10, weakness: null, drops: [] };
const monster = (traits) => ({ ...PLAIN, ...traits });
const duel = (setup) => new TableBattle({ monsters: [monster()], bank: bankOf(30, ['MEDIUM']), ...setup });
const types = (events) => events.map(({ type }) => type);

describe('the four endings', () => {
  test('a right answer hits the monster with its own element and banks what is left', () => {
    const battle = duel();
    const { element } = battle.state.scroll.spell;
    battle.think(30_000);
    expect(battle.answer(true)).toMatchObject([
      {
        type: 'QuestionResolved',
        result: { verdict: 'RIGHT', tookMs: 30_000, response: [{ text: 'right' }] },
      },
      { type: 'MonsterDamaged', element, amount: 24, healthAfter: 976 },
    ]);
    expect(battle.state).toMatchObject({ health: 100, mana: 50, bankedMs: 150_000, streak: 1, scroll: null });
  });

  test('a wrong answer takes the blow, ends the streak and still banks', () => {
    const battle = duel({ settings: { maxBankedMs: null } });
    battle.answer(true);
    expect(battle.answer(false)).toMatchObject([
      { result: { verdict: 'WRONG', points: 0 } },
      { type: 'MageDamaged', amount: 10, healthAfter: 90 },
    ]);
    expect(battle.state).toMatchObject({ monsterHealth: 976, bankedMs: 360_000, streak: 0 });
  });

  test('a pass takes the blow, keeps the streak and banks nothing', () => {
    const battle = duel();
    battle.answer(true);
    battle.open();
    expect(battle.act('PASS')[0].result.verdict).toBe('PASSED');
    expect(battle.state).toMatchObject({ health: 90, streak: 1, bankedMs: 180_000 });
  });

  test('time runs out only when the bank is empty too', () => {
    const battle = duel();
    battle.answer(true);
    battle.open();
    expect(battle.think(359_999)).toEqual([]);
    expect(battle.state).toMatchObject({ bankedMs: 1, scroll: { remainingMs: 0 } });
    expect(battle.think(1)[0].result).toMatchObject({ verdict: 'TIMED_OUT', tookMs: 360_000 });
    expect(battle.state).toMatchObject({ health: 90, bankedMs: 0, streak: 0 });
  });

  test('a late cast is a timeout, even with the right option', () => {
    const battle = duel();
    battle.think(175_000);
    battle.now += 6_000;
    expect(battle.answer(true)[0].result).toMatchObject({ verdict: 'TIMED_OUT', tookMs: 180_000 });
    expect(battle.state).toMatchObject({ health: 90, monsterHealth: 1000, score: 0 });
  });

  test('a cast names exactly one option that is still on the scroll', () => {
    const battle = duel();
    battle.act('REMOVE_OPTION');
    const ids = (removed) =>
      battle.state.scroll.options.filter((option) => option.removed === removed).map(({ id }) => id);
    for (const optionIds of [[], ['nothing'], ids(true), ids(false)])
      expect(() => battle.act({ type: 'CAST', optionIds })).toThrow('BAD_ANSWER');
  });

  test("a question's own damage replaces its level's", () => {
    const battle = duel({ bank: bankOf(3).map((card) => ({ ...card, damage: 7 })) });
    battle.answer(true);
    expect(battle.state.monsterHealth).toBe(993);
  });
});

describe('the bank', () => {
  test.each([
    [360_000, 360_000],
    [null, 540_000],
  ])('with a cap of %s, three instant answers bank %s ms', (maxBankedMs, bankedMs) => {
    const battle = duel({ settings: { maxBankedMs } });
    for (let answers = 0; answers < 3; answers++) battle.answer(true);
    expect(battle.state.bankedMs).toBe(bankedMs);
  });

  test.each([
    [0, 180_000],
    [100_000, 80_000],
    [200_000, 0],
  ])('bought time is never banked: answering after %s ms banks %s', (tookMs, bankedMs) => {
    const battle = duel();
    battle.act('ADD_TIME');
    battle.think(tookMs);
    battle.answer(true);
    expect(battle.state).toMatchObject({ bankedMs, streak: 1 });
  });

  test('no clock runs in the spellbook', () => {
    const battle = duel();
    battle.answer(true);
    battle.think(900_000);
    battle.open();
    expect(battle.state).toMatchObject({
      bankedMs: 180_000,
      scroll: { remainingMs: 180_000, interrupted: false },
    });
  });
});

describe('mana', () => {
  test('removes wrong options, never below two', () => {
    const battle = duel();
    battle.act('REMOVE_OPTION');
    battle.act('REMOVE_OPTION');
    const standing = battle.state.scroll.options.filter(({ removed }) => !removed).map(({ text }) => text);
    expect(standing.sort()).toEqual(['right', expect.stringMatching(/^wrong/)]);
    expect(() => battle.act('REMOVE_OPTION')).toThrow('TOO_FEW_OPTIONS');
    expect(battle.state.mana).toBe(30);
  });

  test('buys a minute at a time until it is spent', () => {
    const battle = duel();
    for (let bought = 0; bought < 5; bought++) battle.act('ADD_TIME');
    expect(battle.state).toMatchObject({ mana: 0, scroll: { remainingMs: 480_000 } });
    expect(() => battle.act('ADD_TIME')).toThrow('NOT_ENOUGH_MANA');
    expect(() => battle.act('REMOVE_OPTION')).toThrow('NOT_ENOUGH_MANA');
  });

  test('buys nothing with no scroll open', () => {
    const battle = duel();
    battle.answer(true);
    expect(() => battle.act('ADD_TIME')).toThrow('NO_SCROLL');
  });
});

describe('loot', () => {
  function afterLoot() {
    const drops = [
      { item: HEALTH_POTION, chance: 1 },
      { item: HEALTH_POTION, chance: 1 },
      { item: MANA_POTION, chance: 1 },
      { item: MANA_POTION, chance: 0 },
    ];
    const battle = duel({ monsters: [monster({ maxHealth: 1, drops }), monster()] });
    return { battle, events: battle.answer(true) };
  }

  test('drops by the table, before the next monster appears', () => {
    const { battle, events } = afterLoot();
    expect(types(events).slice(2)).toEqual([
      'MonsterDefeated',
      'ItemDropped',
      'ItemDropped',
      'ItemDropped',
      'MonsterAppeared',
    ]);
    expect(battle.state.inventory).toEqual([
      { item: HEALTH_POTION, count: 2 },
      { item: MANA_POTION, count: 1 },
    ]);
    expect(battle.state).toMatchObject({ monsterIndex: 1, monsterHealth: 1000 });
  });

  test('a potion stops at the top of its bar and leaves the scroll open', () => {
    const { battle } = afterLoot();
    battle.answer(false);
    battle.open();
    battle.act('ADD_TIME');
    const { scroll } = battle.state;
    for (const { id } of [HEALTH_POTION, MANA_POTION])
      expect(battle.act({ type: 'DRINK', itemId: id })).toMatchObject([{ type: 'PotionDrunk', amount: 10 }]);
    expect(battle.state).toMatchObject({
      health: 100,
      mana: 50,
      scroll,
      inventory: [{ item: HEALTH_POTION, count: 1 }],
    });
    expect(() => battle.act({ type: 'DRINK', itemId: HEALTH_POTION.id })).toThrow('ALREADY_FULL');
    expect(() => battle.act({ type: 'DRINK', itemId: MANA_POTION.id })).toThrow('NO_SUCH_POTION');
  });
});

describe('a stopped clock', () => {
  test('a pause costs no time, allows no answer, and halves the points but not the damage', () => {
    const battle = duel();
    battle.think(4_000);
    battle.act('PAUSE');
    battle.think(600_000);
    expect(() => battle.answer(true)).toThrow('PAUSED');
    battle.act('RESUME');
    expect(() => battle.act('RESUME')).toThrow('NOT_PAUSED');
    expect(battle.answer(true)).toMatchObject([
      { result: { points: 120, tookMs: 4_000, interrupted: true } },
      { amount: 24 },
    ]);
    expect(battle.answer(true)[0].result.interrupted).toBe(false);
  });

  test.each([
    [15_000, { remainingMs: 165_000, interrupted: false }],
    [15_001, { remainingMs: 170_000, interrupted: true, runningSince: null }],
    [86_400_000, { remainingMs: 170_000, interrupted: true, runningSince: null }],
    [-5_000, { remainingMs: 180_000, interrupted: false }],
  ])('after a silence of %s ms the scroll is %j', (silenceMs, scroll) => {
    const battle = duel();
    battle.now += silenceMs;
    battle.save();
    expect(battle.state.scroll).toMatchObject(scroll);
  });

  test('a cast held up by a lost connection counts, as interrupted', () => {
    const battle = duel();
    battle.now += 600_000;
    expect(battle.answer(true)[0].result).toMatchObject({ verdict: 'RIGHT', points: 120, tookMs: 10_000 });
  });
});

describe('the end', () => {
  test.each([
    ['the last monster dies', { maxHealth: 24 }, (battle) => battle.answer(true), { outcome: 'WON' }],
    [
      'health reaches zero',
      { damage: 500 },
      (battle) => battle.answer(false),
      { outcome: 'LOST', health: 0 },
    ],
    ['the player gives up', {}, (battle) => battle.act('GIVE_UP'), { outcome: 'LOST', health: 100 }],
  ])('comes when %s', (_when, traits, play, expected) => {
    const battle = duel({ monsters: [monster(traits)] });
    play(battle);
    expect(battle.state).toMatchObject({ ...expected, scroll: null, spellbook: [] });
    expect(() => battle.act('GIVE_UP')).toThrow('BATTLE_OVER');
  });
});

test.each([
  [{}, 200],
  [{ speed: 1 }, 250],
  [{ streak: 2 }, 240],
  [{ streak: 30 }, 300],
  [{ streak: 30, speed: 1 }, 375],
  [{ speed: 1, interrupted: true }, 100],
])('20 damage with %j scores %s', (hit, points) => {
  expect(pointsFor({ damage: 20, streak: 0, speed: 0, interrupted: false, ...hit })).toBe(points);
});
