import { expect, test } from '@jest/globals';
import { nextMemory } from '../../api/features/answers/schedule.ts';
import { afterAnswer, isStillGood, nextQuestions } from '../../rules/battle/shortlist.ts';
import { rankCards } from '../../rules/learning/picker.ts';
import { richestFirst, weakKeysOf } from '../../rules/learning/weak-keys.ts';
import { isMastered } from '../../rules/questions/memory.ts';
import { adaptiveOrder } from '../bench/adaptive-tutor.ts';
import { randomOrder, study } from '../bench/learning.ts';

const DAY = 86_400_000;

test('right answers on different days master a question, a sitting does not, and a miss undoes it', () => {
  const after = (days) => days.reduce((memory, day) => nextMemory(memory, true, day * DAY), null);
  expect(isMastered(after([0, 0, 0, 0, 0, 0]))).toBe(false);
  const mastered = after([0, 2, 9]);
  expect(isMastered(mastered)).toBe(true);
  expect(mastered.dueAt).toBeGreaterThan(16 * DAY);
  const missed = nextMemory(mastered, false, 20 * DAY);
  expect([isMastered(missed), missed.dueAt]).toEqual([false, 20 * DAY]);
});

test.each([
  [10, 'EASY', 'settling due new mastered'],
  [16, 'EASY', 'due new settling mastered'],
  [16, 'HARD', 'due settling new mastered'],
  [19, 'HARD', 'due new settling mastered'],
])('with %s of 20 right, %s questions come in the order: %s', (right, level, order) => {
  const cards = Object.entries({
    mastered: { dueAt: 2, stability: 30, wasRight: true },
    new: null,
    settling: { dueAt: 3, stability: 2, wasRight: true },
    due: { dueAt: 0, stability: 1, wasRight: false },
  }).map(([name, memory]) => ({ name, level, memory }));
  const ranked = rankCards(cards, { answered: 20, right }, 1);
  expect(ranked.map(({ name }) => name).join(' ')).toBe(order);
});

test.each([
  ['weak', -1.5],
  ['average', 0],
  ['strong', 1.5],
])('a simulated %s player stays near 75 to 85%% right, and recalls more', (_who, ability) => {
  const mean = (tutor, figure) =>
    [1, 2, 3].reduce((sum, seed) => sum + study(tutor, seed, ability)[figure], 0) / 3;
  const shareRight = mean(adaptiveOrder('MEDIUM'), 'shareRight');
  expect(shareRight).toBeGreaterThan(0.72);
  expect(shareRight).toBeLessThan(0.88);
  expect(mean(adaptiveOrder('MEDIUM'), 'recall')).toBeGreaterThan(mean(randomOrder, 'recall'));
});

test('weak keys go by the share missed, and phrases by how dense in them they are', () => {
  const marks = (letters, isRight) => [...letters].map((letter) => ({ letter, isRight }));
  const keys = weakKeysOf([...marks('e'.repeat(60) + 'ok', true), ...marks("eee’'   ", false)]);
  expect(keys.map(({ key }) => key)).toEqual(["'", 'e']);
  const phrases = ['a long one with l’u', 'no', 'l’u'].map((text) => ({ text }));
  expect(richestFirst(phrases, keys)).toEqual([phrases[2], phrases[0]]);
});

test('a shortlist lasts until a level runs low, a spellbook cannot be filled or five minutes pass', () => {
  const ids = (count) => Array.from({ length: count }, (_, index) => `q${index}`);
  const listOf = (count) => ({
    candidates: ids(count).map((questionId) => ({ questionId, level: 'EASY', memory: null })),
    latest: [],
    drawnAt: 0,
  });
  expect([5, 6].map((asked) => isStillGood(listOf(16), ids(asked), 0))).toEqual([true, false]);
  expect([1, 2].map((asked) => isStillGood(listOf(4), ids(asked), 0))).toEqual([true, false]);
  expect([299_999, 300_000].map((now) => isStillGood(listOf(8), [], now))).toEqual([true, false]);
});

test('a shortlist follows the answers given since it was drawn', () => {
  const settling = {
    questionId: 'settling',
    level: 'EASY',
    memory: { dueAt: 9, stability: 2, wasRight: true },
  };
  const drawn = {
    candidates: [settling, { questionId: 'new', level: 'EASY', memory: null }],
    latest: [],
    drawnAt: 0,
  };
  const first = (shortlist) => nextQuestions(shortlist, { level: 'EASY', askedIds: [] }, 0, () => 0)[0];
  expect([first(drawn), first(afterAnswer(drawn, false))]).toEqual(['new', 'settling']);
});

test('only a player’s very first spellbook prefers single choices', () => {
  const candidates = [...'abcdefgh'].map((questionId, index) => ({
    questionId,
    level: 'EASY',
    isSingleChoice: index > 4,
    memory: null,
  }));
  const offered = (latest) =>
    nextQuestions({ candidates, latest }, { level: 'EASY', askedIds: [] }, 0, () => 0);
  expect([[], [true]].map((latest) => offered(latest).join(''))).toEqual(['fgh', 'abc']);
});
