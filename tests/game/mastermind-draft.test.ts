import { expect, test } from '@jest/globals';
import {
  draftFrom,
  EMPTY_DRAFT,
  erase,
  guessOf,
  moveTo,
  place,
  undo,
} from '../../game/scenes/mastermind/draft.ts';
import type { Color } from '../../rules/mastermind/code.ts';

const ROW: Color[] = ['RED', 'BLUE', 'PINK', 'RED'];
const FULL = ROW.reduce(place, EMPTY_DRAFT);

test('a row fills from the left, and is a guess only when full', () => {
  expect(guessOf(ROW.slice(0, 3).reduce(place, EMPTY_DRAFT))).toBeNull();
  expect(guessOf(FULL)).toEqual(ROW);
});

test('the cursor wraps round, and seeks the holes that were skipped', () => {
  const draft = place(moveTo(EMPTY_DRAFT, -1), 'RED');
  expect(draft).toMatchObject({ pegs: [null, null, null, 'RED'], cursor: 0 });
  expect(place(moveTo(draft, 2), 'BLUE').cursor).toBe(0);
});

test('a full row can be typed over', () => {
  expect(place(place(moveTo(FULL, 1), 'CYAN'), 'WHITE').pegs).toEqual(['RED', 'CYAN', 'WHITE', 'RED']);
});

test('erasing clears the peg under the cursor, then those before it', () => {
  const once = erase(moveTo(FULL, 1));
  expect(once.pegs).toEqual(['RED', null, 'PINK', 'RED']);
  const twice = erase(once);
  expect(twice.pegs).toEqual([null, null, 'PINK', 'RED']);
  expect(erase(twice)).toBe(twice);
});

test('undo takes back changes one by one, and skips cursor moves', () => {
  const changed = moveTo(erase(place(moveTo(FULL, 0), 'CYAN')), 3);
  expect(undo(changed).pegs).toEqual(['CYAN', 'BLUE', 'PINK', 'RED']);
  expect(undo(undo(changed)).pegs).toEqual(ROW);
  expect(undo(EMPTY_DRAFT)).toBe(EMPTY_DRAFT);
});

test('a stored row comes back with the cursor on its first hole, and without what is not in play', () => {
  expect(draftFrom(['RED', 'BLACK', 7, 'BLUE', 'RED'], ['RED', 'BLUE'])).toEqual({
    pegs: ['RED', null, null, 'BLUE'],
    cursor: 1,
    previous: null,
  });
});
