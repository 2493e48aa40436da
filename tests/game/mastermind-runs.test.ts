import { expect, test } from '@jest/globals';
import { runsOf } from '../../game/scenes/mastermind/runs.ts';

test('only three or more rows in a run become a range', () => {
  expect(runsOf([1, 2, 3, 5, 6, 9])).toBe('1–3, 5, 6, 9');
});
