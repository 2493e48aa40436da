import { expect, test } from '@jest/globals';
import { HOLD_MS, seatRacers } from '../../game/scenes/live/race/lanes.ts';
import { Stopwatch } from '../../game/scenes/live/race/stopwatch.ts';

const racer = (number, place = null) => ({ player: { number }, position: 0.5, place });
const numbersIn = (lanes) => lanes.map((lane) => lane?.player.number ?? null);

test('a racer keeps their lane whatever their place', () => {
  const first = seatRacers([], 3, [racer(7, 1), racer(2, 2)], 0);
  expect(numbersIn(first)).toEqual([2, 7, null]);
  const later = seatRacers(first, 3, [racer(9, 1), racer(2, 2), racer(7)], 100);
  expect(numbersIn(later)).toEqual([2, 7, 9]);
  expect(later.map(({ place }) => place)).toEqual([2, null, 1]);
});

test('a name stays long enough to be read, unless someone with a place needs its lane', () => {
  const first = seatRacers([], 2, [racer(1, 1), racer(2, 2)], 0);
  const challenged = (place, nowMs) => seatRacers(first, 2, [racer(1, 1), racer(3, place)], nowMs);
  expect(challenged(null, HOLD_MS - 1)[1]).toMatchObject({ player: { number: 2 }, place: null });
  expect(numbersIn(challenged(null, HOLD_MS))).toEqual([1, 3]);
  expect(numbersIn(challenged(2, 1))).toEqual([1, 3]);
});

function stopwatchAt(heatMs) {
  const time = { now: 0 };
  const stopwatch = new Stopwatch(heatMs, () => time.now);
  stopwatch.hear(heatMs, false);
  return { time, stopwatch };
}

test('a stopwatch stands still in a pause, and catches up after a sleep', () => {
  const { time, stopwatch } = stopwatchAt(-5000);
  time.now = 6000;
  stopwatch.hear(900, true);
  time.now = 60_000;
  stopwatch.hear(900, false);
  expect(stopwatch.nowMs).toBe(1000);
  stopwatch.hear(20_000, false);
  expect(stopwatch.nowMs).toBe(20_000);
});

test('a stopwatch drops a pause that it missed, but not an outage that was typed through', () => {
  const [idle, busy] = [stopwatchAt(0), stopwatchAt(0)];
  idle.time.now = busy.time.now = 30_000;
  busy.stopwatch.stamp();
  for (const { stopwatch } of [idle, busy]) stopwatch.hear(4000, false);
  expect([idle.stopwatch.nowMs, busy.stopwatch.nowMs]).toEqual([4000, 30_000]);
});

test('after a reload, no key is stamped before those that were kept', () => {
  const { time, stopwatch } = stopwatchAt(4000);
  stopwatch.stamp(30_000);
  time.now = 200;
  expect(stopwatch.stamp()).toBe(30_200);
});
