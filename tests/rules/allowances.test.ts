import { expect, test } from '@jest/globals';
import { withPace, withTimeFactor } from '../../rules/battle/allowance.ts';
import { MODE_OF } from '../../rules/battle/kinds.ts';
import { fullDamage } from '../../rules/battle/state.ts';
import { countedMs } from '../../rules/lessons/pace.ts';
import { SLOWEST_ORDINARY_BOARD_MS, winningScore } from '../../rules/mastermind/game.ts';
import { seededRandom } from '../support/seeded.ts';
import { bankOf, TableBattle } from '../support/table-battle.ts';

const bank = bankOf(6);
const NONE = { timeFactor: 1, isUnhurried: false };

/** Each with how many times slower than the others its pupil is. */
const ALLOWANCES = [
  ['1.5× time', { ...NONE, timeFactor: 1.5 }, 1.5],
  ['2× time', { ...NONE, timeFactor: 2 }, 2],
  ['unlimited time', { ...NONE, timeFactor: Infinity }, 20],
  ['no hurry', { ...NONE, isUnhurried: true }, 3],
];

/** The worst case: a score so short that its bonus, from 0 to 1, can be read off it. */
const GAMES = {
  Battle: {
    usualMs: 15_000,
    bonus(tookMs, allowance, random, settings) {
      const battle = new TableBattle({ seed: random(), bank, settings });
      if (!settings?.untimed)
        battle.state = withPace(withTimeFactor(battle.state, allowance.timeFactor), allowance);
      const plain = 10 * fullDamage(battle.state.scroll.spell);
      battle.think(tookMs);
      battle.answer(true);
      return 4 * (battle.state.score / plain - 1);
    },
  },
  Mastermind: {
    usualMs: 120_000,
    bonus: (tookMs, allowance, random) =>
      (winningScore('HARD', 4, countedMs(tookMs, allowance, SLOWEST_ORDINARY_BOARD_MS, random)) % 200) / 200,
  },
};

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const spread = (values) => Math.max(...values) - Math.min(...values);

/** How much an onlooker suspects a pupil, from the bonuses of their scores. */
const SUSPICIONS = {
  noBonus: (bonuses) => bonuses.filter((bonus) => bonus === 0).length,
  slowest: (bonuses) => -mean(bonuses),
  quickest: mean,
  steadiest: (bonuses) => -spread(bonuses),
  leastSteady: spread,
};

const [CLASSES, PUPILS, SCORES_EACH] = [80, 8, 3];

for (const [game, { usualMs, bonus }] of Object.entries(GAMES))
  test.each(ALLOWANCES)(
    `${game}'s points neither show %s nor hold its pupil back`,
    (name, allowance, slowness) => {
      const random = seededRandom(`${game} ${name}`);
      const about = (ms, times) => ms * times ** (2 * random() - 1);
      function play(own, ms) {
        const paceMs = about(ms, 1.6);
        return Array.from({ length: SCORES_EACH }, () => bonus(Math.round(about(paceMs, 2)), own, random));
      }
      const classes = Array.from({ length: CLASSES }, () => ({
        allowed: play(allowance, usualMs * slowness),
        others: Array.from({ length: PUPILS - 1 }, () => play(NONE, usualMs)),
      }));

      for (const [tell, suspicion] of Object.entries(SUSPICIONS)) {
        const found = classes.filter(({ allowed, others }) =>
          others.every((other) => suspicion(other) < suspicion(allowed)),
        );
        // A blind guess is right one time in eight.
        expect([tell, found.length / CLASSES < 0.25]).toEqual([tell, true]);
      }
      const gain = mean(classes.map(({ allowed, others }) => mean(allowed) - mean(others.flat())));
      expect(Math.abs(gain)).toBeLessThan(0.08);
    },
  );

test('no allowance costs a point, or earns one that an instant answer would not', () => {
  const random = seededRandom('bounds');
  for (let round = 0; round < 200; round++) {
    const tookMs = Math.floor(180_000 * random() ** 3);
    const [, allowance] = ALLOWANCES[round % ALLOWANCES.length];
    const bonusWith = (own, ms) => GAMES.Battle.bonus(ms, own, seededRandom(round));
    expect(bonusWith(allowance, tookMs)).toBeGreaterThanOrEqual(bonusWith(NONE, tookMs));
    expect(bonusWith(allowance, tookMs)).toBeLessThanOrEqual(bonusWith(NONE, 0));
  }
});

test('unlimited time earns a bonus however short the questions are, and practice earns none', () => {
  const random = seededRandom('settings');
  const unlimited = { ...NONE, timeFactor: Infinity };
  for (let round = 0; round < 20; round++)
    expect(GAMES.Battle.bonus(60_000, unlimited, random, { questionMs: 5000 })).toBeGreaterThan(0.2);
  expect(GAMES.Battle.bonus(0, NONE, random, MODE_OF.PRACTICE)).toBe(0);
});
