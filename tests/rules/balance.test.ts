import { describe, expect, test } from '@jest/globals';
import { LEVELS } from '../../rules/level.ts';
import { playRuns, SPELL_CHOICES } from '../support/bots.ts';

const RUNS = 300;

describe.each(Object.keys(SPELL_CHOICES))('choosing %s spell', (choice) => {
  test('at medium, being right 90% of the time wins at least 85% of runs', () => {
    expect(playRuns(RUNS / 3, { choice, accuracy: 0.9 }).winRate).toBeGreaterThanOrEqual(0.85);
  });

  test('at medium, 70% wins 30 to 70% of runs; guessing wins under 1% and under a fifth of the score', () => {
    const knowing = playRuns(RUNS, { choice, accuracy: 0.7 });
    const guessing = playRuns(RUNS, { choice });
    expect(knowing.winRate).toBeGreaterThanOrEqual(0.3);
    expect(knowing.winRate).toBeLessThanOrEqual(0.7);
    expect(guessing.winRate).toBeLessThan(0.01);
    expect(guessing.meanScore).toBeLessThan(knowing.meanScore / 5);
  });

  test.each(LEVELS)(
    "at %s, a flawless run and the 90 percent player's median take 30 to 40 questions",
    (level) => {
      const lengths = [
        ...playRuns(20, { choice, level, accuracy: 1 }).wonLengths,
        playRuns(50, { choice, level, accuracy: 0.9 }).medianWonLength,
      ];
      expect(lengths).toHaveLength(21);
      expect(Math.min(...lengths)).toBeGreaterThanOrEqual(30);
      expect(Math.max(...lengths)).toBeLessThanOrEqual(40);
    },
  );
});
