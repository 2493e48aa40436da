import { describe, expect, test } from '@jest/globals';
import { storeysOf } from '../../game/scenes/battle/map/storeys.ts';
import { levelAt, levelStart, provenAnswers } from '../../rules/profile/experience.ts';
import { hintFor, HINTS } from '../../rules/profile/hints.ts';
import { standingOf } from '../../rules/profile/standing.ts';
import { seededRandom } from '../support/seeded.ts';

const NOTHING = {
  battles: [],
  goodPhrases: 0,
  perfectPhrases: 0,
  topSpeed: 0,
  quickCodes: 0,
  quickHardCodes: 0,
};
const battle = (verdicts, more = {}) => ({
  kind: 'MAIN',
  level: 'MEDIUM',
  locale: 'EN',
  outcome: 'LOST',
  monstersBeaten: 0,
  bossesBeaten: 0,
  verdicts,
  ...more,
});
const earned = (deeds) =>
  standingOf({ ...NOTHING, ...deeds })
    .badges.filter((badge) => badge.earned)
    .map(({ id }) => id);

/** A battle that ends at the twelfth wrong answer. */
function guessed(random, chance) {
  let verdicts = '';
  while (verdicts.replaceAll('R', '').length < 12) verdicts += random() < chance ? 'R' : 'W';
  return verdicts;
}

describe('experience', () => {
  test.each([
    ['RRRR', 0],
    ['RRRRR', 5],
    ['RWRRRRR', 6],
    ['RRRRRWWWR', 5],
    ['RRPTRRR', 5],
    ['RWRWRWRWRWRW', 0],
    ['TTTTPPPP', 0],
  ])('%s proves %i answers', (verdicts, count) => expect(provenAnswers(verdicts)).toBe(count));

  test('is never taken back by a later answer', () => {
    const verdicts = guessed(seededRandom(3), 0.7);
    const counts = [...verdicts].map((_, index) => provenAnswers(verdicts.slice(0, index + 1)));
    expect(counts.at(-1)).toBeGreaterThan(0);
    expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  });

  test('leaves guessers at level 1 after 20 battles, and lifts those who know two answers in three', () => {
    const random = seededRandom(1);
    const levelledUp = (chance) =>
      Array.from({ length: 200 }, () =>
        standingOf({
          ...NOTHING,
          battles: Array.from({ length: 20 }, () => battle(guessed(random, chance), { monstersBeaten: 1 })),
        }),
      ).filter(({ level }) => level > 1).length;
    expect(levelledUp(1 / 4)).toBeLessThanOrEqual(2);
    expect(levelledUp(2 / 3)).toBe(200);
  });

  test.each([2, 3, 40])('level %i starts exactly at its threshold', (level) =>
    expect([levelAt(levelStart(level) - 1), levelAt(levelStart(level))]).toEqual([level - 1, level]),
  );
});

test.each([
  [{}, []],
  [{ battles: [battle('RRRRRPRRRR'), battle('RRRRRRRRRTR')] }, []],
  [{ battles: [battle('RRRRRPRRRRR')] }, ['ON_FIRE']],
  [
    { battles: [battle('WRRRRRRRRRR', { monstersBeaten: 12, bossesBeaten: 1 })] },
    ['FIRST_MONSTER', 'BOSS_BEATER', 'ON_FIRE'],
  ],
  [{ battles: [battle('RR', { outcome: 'WON' })] }, ['TOWER_TOP', 'FLAWLESS']],
  [{ battles: [battle('RPR', { outcome: 'WON', level: 'HARD' })] }, ['TOWER_TOP', 'ARCHMAGE']],
  [{ battles: [battle('RR', { outcome: 'WON', kind: 'PRACTICE' })] }, []],
  [{ battles: [battle('', { kind: 'ENDLESS', monstersBeaten: 12 })] }, ['FIRST_MONSTER', 'CLOUD_WALKER']],
  [{ battles: ['CA', 'ES', 'EN'].map((locale) => battle('RRRRR', { locale })) }, ['POLYGLOT']],
  [{ battles: ['CA', 'ES', 'EN'].map((locale) => battle('R', { locale })) }, []],
  [{ battles: Array(50).fill(battle('RRRRR')) }, ['SCHOLAR']],
  [{ topSpeed: 39.9, perfectPhrases: 4, quickCodes: 9 }, []],
  [{ topSpeed: 40, perfectPhrases: 5, quickHardCodes: 1 }, ['SWIFT_QUILL', 'STEADY_HAND', 'CODEBREAKER']],
])('badges, case %#', (deeds, badges) => expect(earned(deeds)).toEqual(badges));

test('a hint waits until what it explains can be used', () => {
  const reading = { isReading: true, isTimed: true, hasPotion: false };
  expect(hintFor(HINTS, reading)).toBe('CAST');
  expect(hintFor(HINTS, { ...reading, isReading: false })).toBe('SPELLBOOK');
  expect(hintFor(['CLOCK', 'POTIONS'], { ...reading, isTimed: false })).toBeUndefined();
  expect(hintFor(['POTIONS'], { ...reading, hasPotion: true })).toBe('POTIONS');
});

test('the map keeps the order of a lineup that returns to a zone', () => {
  const lineup = ['SUMMIT', 'GATE', 'GATE', 'SUMMIT'].map((zone) => ({ zone }));
  expect(storeysOf(lineup).map(({ zone, monsters }) => `${zone} ${monsters.length}`)).toEqual([
    'SUMMIT 1',
    'GATE 2',
    'SUMMIT 1',
  ]);
});
