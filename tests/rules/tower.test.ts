import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { AMOUNT_RANGE, CEILING } from '../../rules/battle/ranges.ts';
import { ELEMENTS, monsterAt, TRICKS } from '../../rules/battle/state.ts';
import { opponentOf } from '../../rules/battle/tricks.ts';
import { LEVELS } from '../../rules/level.ts';
import { bankOf, STARTER_MONSTERS, TableBattle } from '../support/table-battle.ts';

const monster = (traits) => ({ ...STARTER_MONSTERS[0], maxHealth: 200, damage: 10, drops: [], ...traits });
const duel = (traits, settings) =>
  new TableBattle({ monsters: [monster(traits)], bank: bankOf(30, ['MEDIUM']), settings });
const eventOf = (events, wanted) => events.find(({ type }) => type === wanted);

test('each zone of the starter run has two monsters and then a boss', () => {
  expect(STARTER_MONSTERS.map(({ zone, trick }) => [zone, trick])).toEqual(
    ['GATE', 'CLOCKWORKS', 'SUMMIT'].flatMap((zone, index) => [
      [zone, null],
      [zone, null],
      [zone, TRICKS[index]],
    ]),
  );
});

describe('what is shown stays true', () => {
  const fight = fc.record({
    seed: fc.nat(),
    level: fc.constantFrom(...LEVELS),
    endless: fc.boolean(),
    monsters: fc.array(
      fc.record({
        maxHealth: fc.integer({ min: 1, max: 150 }),
        damage: fc.integer({ min: 1, max: 30 }),
        weakness: fc.constantFrom(...ELEMENTS),
        trick: fc.constantFrom(null, ...TRICKS),
      }),
      { minLength: 1, maxLength: 3 },
    ),
    turns: fc.array(fc.tuple(fc.nat(2), fc.constantFrom('RIGHT', 'RIGHT', 'WRONG', 'PASSED', 'TIMED_OUT')), {
      minLength: 15,
      maxLength: 30,
    }),
  });

  function questionsOf({ seed, level, endless, monsters, turns }) {
    const settings = { endless, maxHealth: 500, questionMs: 20_000, maxBankedMs: 20_000 };
    const battle = new TableBattle({
      seed,
      level,
      settings,
      bank: bankOf(12),
      monsters: monsters.map(monster),
    });
    return turns.flatMap(([index, verdict]) => {
      if (battle.state.outcome !== 'PLAYING') return [];
      const offer = battle.state;
      if (!offer.scroll) battle.open(offer.spellbook[index]);
      const opened = battle.state;
      const end = { PASSED: () => battle.act('PASS'), TIMED_OUT: () => battle.think(40_000) }[verdict];
      const events = end ? end() : battle.answer(verdict === 'RIGHT');
      return { verdict, shown: opponentOf(offer), offer, opened, events, after: battle.state };
    });
  }
  const RUNS = { seed: 5, numRuns: 40 };
  const always = (check) => () =>
    fc.assert(
      fc.property(fight, (input) => questionsOf(input).forEach(check)),
      RUNS,
    );

  test(
    "a right answer deals the spell's damage and its bonus, which only the weakness has",
    always(({ verdict, shown, opened, events }) => {
      const { element, damage, bonusDamage = 0 } = opened.scroll.spell;
      expect(bonusDamage).toBe(element === shown.weakness ? Math.ceil(damage / 4) : 0);
      const amount = damage + bonusDamage;
      const hit = { amount, healthAfter: Math.max(0, opened.monsterHealth - amount) };
      expect(eventOf(events, 'MonsterDamaged')).toEqual(
        verdict === 'RIGHT' ? expect.objectContaining(hit) : undefined,
      );
    }),
  );

  test(
    'a blow is the damage shown before the spell was chosen',
    always(({ verdict, shown, offer, after }) =>
      expect(after.health).toBe(
        verdict === 'RIGHT' ? offer.health : Math.max(0, offer.health - shown.damage),
      ),
    ),
  );

  test(
    "no trick shortens a question's time, or takes from the bank",
    always(({ verdict, offer, opened, events, after }) => {
      expect([opened.scroll.remainingMs, opened.bankedMs]).toEqual([20_000, offer.bankedMs]);
      if (verdict === 'TIMED_OUT') expect(events[0].result.tookMs).toBe(20_000 + offer.bankedMs);
      else expect(after.bankedMs).toBeGreaterThanOrEqual(offer.bankedMs);
    }),
  );

  test('the generated fights reach every trick, a charged blow and a second lap', () => {
    const questions = fc.sample(fight, RUNS).flatMap(questionsOf);
    expect([...new Set(questions.flatMap(({ events }) => events.map(({ type }) => type)))]).toEqual(
      expect.arrayContaining(['MonsterHealed', 'MonsterCharged', 'WeaknessChanged']),
    );
    const isChargedBlow = ({ verdict, shown, offer }) =>
      verdict !== 'RIGHT' && shown.damage > monsterAt(offer, offer.monsterIndex).damage;
    expect(questions.some(isChargedBlow)).toBe(true);
    expect(questions.some(({ after }) => after.monsterIndex >= after.lineup.length)).toBe(true);
  });
});

describe('tricks', () => {
  test('a healer regains a tenth on a miss, never above full health', () => {
    const battle = duel({ trick: 'HEAL_ON_MISS', weakness: null });
    const healing = (isRight) => eventOf(battle.answer(isRight), 'MonsterHealed')?.amount;
    expect([false, true, false, false, false].map(healing)).toEqual([undefined, undefined, 20, 4, undefined]);
  });

  test('every third blow is charged, and is announced on the question before', () => {
    const battle = duel({ trick: 'CHARGED_BLOW' });
    const turns = Array.from({ length: 6 }, () => battle.answer(false));
    expect(turns.map((events) => eventOf(events, 'MageDamaged').amount)).toEqual([10, 10, 15, 10, 10, 15]);
    expect(turns.map((events) => eventOf(events, 'MonsterCharged')?.damage ?? 0)).toEqual([
      0, 15, 0, 0, 15, 0,
    ]);
  });

  test('a shifting weakness moves on after every question, right or wrong', () => {
    const battle = duel({ trick: 'SHIFTING_WEAKNESS', weakness: 'FIREBALL' });
    const shift = (isRight) => eventOf(battle.answer(isRight), 'WeaknessChanged').weakness;
    expect([true, false, true].map(shift)).toEqual(['WHIRLWIND', 'LIGHTNING', 'FIREBALL']);
  });

  test('a boss that has won or fallen plays no trick, and the next starts afresh', () => {
    const won = duel({ trick: 'SHIFTING_WEAKNESS', damage: 100 }).answer(false);
    expect(won.at(-1).type).toBe('MageDamaged');
    const battle = duel({ trick: 'CHARGED_BLOW', maxHealth: 1 }, { endless: true });
    battle.answer(false);
    expect(battle.answer(true).at(-1).type).toBe('MonsterAppeared');
    expect(battle.state.fightQuestions).toBe(0);
  });
});

describe('an untimed battle', () => {
  const untimed = () => duel({ weakness: null }, { untimed: true });

  test('waits for ever, with no bank and no bonus for speed', () => {
    const [quick, slow] = [untimed(), untimed()];
    slow.now += 2 ** 32;
    expect(slow.save()).toEqual([]);
    expect(slow.state.scroll).toMatchObject({ remainingMs: null, runningSince: slow.now });
    for (const battle of [quick, slow]) {
      expect(battle.answer(true)[0].result).toMatchObject({ verdict: 'RIGHT', points: 240, bankedMs: 0 });
      expect(battle.state.lastResult.tookMs).toBeLessThan(2 ** 31);
    }
  });

  test('pauses for free, and sells no time', () => {
    const battle = untimed();
    expect(() => battle.act('ADD_TIME')).toThrow('UNTIMED');
    battle.act('PAUSE');
    battle.act('RESUME');
    expect(battle.answer(true)[0].result).toMatchObject({ points: 240, interrupted: false });
  });
});

describe('an endless climb', () => {
  test('comes round to the first monster, stronger, and stores no more than it began with', () => {
    const battle = new TableBattle({ settings: { endless: true } });
    const { lineup } = battle.state;
    while (battle.state.monsterIndex < 27) battle.answer(true);
    expect(battle.state).toMatchObject({ outcome: 'PLAYING', lineup });
    expect(battle.state.askedIds.length).toBeLessThanOrEqual(battle.bank.length);
    for (let index = 9; index <= 27; index++) {
      const [earlier, later] = [index - 9, index].map((at) => monsterAt(battle.state, at));
      expect(later.id).toBe(earlier.id);
      expect(Math.min(later.maxHealth - earlier.maxHealth, later.damage - earlier.damage)).toBeGreaterThan(0);
    }
  });

  test('keeps every number within 32 bits, however far it goes', () => {
    const strongest = { maxHealth: AMOUNT_RANGE.max, damage: AMOUNT_RANGE.max, trick: 'CHARGED_BLOW' };
    const battle = duel(strongest, { endless: true });
    battle.state = { ...battle.state, monsterIndex: 2 ** 30, fightQuestions: 1, score: CEILING };
    battle.answer(true);
    expect(battle.state.score).toBe(CEILING);
    expect(opponentOf(battle.state)).toMatchObject({ maxHealth: CEILING, damage: 1.5 * CEILING });
    expect(1.5 * CEILING).toBeLessThan(2 ** 31);
  });
});
