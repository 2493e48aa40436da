import { expect, test } from '@jest/globals';
import { atMost } from '../../api/platform/at-most.ts';
import { inGroups, LARGEST_GROUP } from '../../api/platform/in-groups.ts';

test('queued tasks start in order and never exceed their limit, though some fail', async () => {
  const inTurn = atMost(2);
  const started = [];
  let running = 0;
  const task = (number) => async () => {
    started.push([number, ++running]);
    await new Promise(setImmediate);
    running--;
    if (number < 3) throw new Error('Failed');
  };
  await Promise.allSettled([1, 2, 3, 4].map((number) => inTurn(task(number))));
  expect(started.join(' ')).toBe('1,1 2,2 3,2 4,2');
});

test('items that come together are worked on together, and each caller gets their own result', async () => {
  const sizes = [];
  const doubled = inGroups(
    async (numbers) => (sizes.push(numbers.length), numbers.map((number) => 2 * number)),
  );
  const numbers = Array.from({ length: LARGEST_GROUP + 2 }, (_, index) => index);
  expect(await Promise.all(numbers.map(doubled))).toEqual(numbers.map((number) => 2 * number));
  expect(await doubled(5)).toBe(10);
  expect(sizes).toEqual([LARGEST_GROUP, 2, 1]);
});

test('a group that fails or never ends does not stop the next', async () => {
  const works = [
    () => Promise.reject(new Error('Failed')),
    () => new Promise(() => undefined),
    async (items) => items,
  ];
  const echo = inGroups((items) => works.shift()(items));
  await expect(echo('first')).rejects.toThrow('Failed');
  echo('second');
  await new Promise(setImmediate);
  expect(await echo('third')).toBe('third');
});
