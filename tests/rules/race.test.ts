import { describe, expect, test } from '@jest/globals';
import { usualOf } from '../../rules/live/race/fairness.ts';
import { advanceRace, RACE_COUNTDOWN_MS } from '../../rules/live/race/heats.ts';
import { judgeRun } from '../../rules/live/race/judge.ts';
import { stridesOf } from '../../rules/live/race/strides.ts';
import { projectorsSight, racersSight, standingsOf } from '../../rules/live/race/track.ts';
import { clockFrom } from '../../rules/live/room.ts';
import { markKeystrokes } from '../../rules/typing/run.ts';
import { seededRandom } from '../support/seeded.ts';

const TEXT = 'the quick mage rides her quill above a dark forest';
const LETTERS = [...TEXT];

const at = (heatMs) => ({ now: RACE_COUNTDOWN_MS + heatMs, stoppages: [] });
const keysAt = (speed, text = TEXT) =>
  [...text].map((character, index) => ({ character, atMs: Math.round((12_000 * (index + 1)) / speed) }));
/** Near enough to a normal one, with a mean of 1. */
const luck = (random, spread = 0.08) => 1 + 2 * spread * (random() + random() + random() - 1.5);
const numbersOf = (some) => some.map(({ number }) => number);

/** A race among players with these past speeds, to which each heat adds. */
class Meet {
  constructor(histories, { isFair = true, heatCount = 1, text = TEXT } = {}) {
    this.text = text;
    this.histories = histories.map((speeds) => [...speeds]);
    this.room = {
      ...{ phase: 'LOBBY', step: 0, round: 0, settings: {}, clock: clockFrom(0) },
      deck: Array(heatCount).fill({ text, letterCount: text.length, level: 'MEDIUM' }),
      game: { type: 'RACE', isFair, heatCount, heats: [], podium: [] },
      seats: histories.map((_, index) => ({ number: index + 1, firstRound: 1, timeFactor: 1, plays: {} })),
    };
  }

  start() {
    const known = this.histories.flatMap((speeds, index) =>
      speeds[0] ? [[index + 1, usualOf(speeds)]] : [],
    );
    this.room = advanceRace(this.room, { now: 0 }, this.room.game.isFair ? Object.fromEntries(known) : {});
    return this;
  }

  handIn(index, keystrokes, arrivalMs = keystrokes.at(-1).atMs) {
    const { seats, round } = this.room;
    const { run } = judgeRun(this.room, seats[index], { heat: round, keystrokes }, at(arrivalMs));
    seats[index].plays[round] = run;
    if (!run.flaw) this.histories[index].unshift(run.wordsPerMinute);
  }

  close() {
    this.room = advanceRace(this.room, at(1_000_000), {});
    return this.room.game.heats.at(-1).result.podium;
  }

  /** Each is a speed, or keystrokes. Gives the podium. */
  heat(runs) {
    this.start();
    runs.forEach(
      (run, index) => run && this.handIn(index, Array.isArray(run) ? run : keysAt(run, this.text)),
    );
    return this.close();
  }

  finish() {
    return advanceRace(this.room, at(0), {}).game.podium;
  }

  /** What the track shows at that time, when everyone types those keys and has just reported. */
  standings(runs, nowMs) {
    const progress = new Map();
    runs.forEach((keys, index) => {
      const typed = keys.filter(({ atMs }) => atMs <= nowMs);
      if (typed.length === LETTERS.length) this.handIn(index, keys);
      else progress.set(index + 1, { strides: stridesOf(markKeystrokes(LETTERS, typed)), atMs: nowMs });
    });
    return standingsOf(this.room, progress, nowMs);
  }
}

const SKILLS = [10, 13, 16, 20, 40, 50, 60, 80];
const pastOf = (skill, random, length = 12) => Array.from({ length }, () => skill * luck(random));

describe('a fair race', () => {
  const RACES = 150;
  function slowShare({ pastRuns, ...options }) {
    const random = seededRandom('fair');
    const winners = Array.from({ length: RACES }, () => {
      const meet = new Meet(
        SKILLS.map((skill) => pastOf(skill, random, pastRuns)),
        { ...options, text: 'mage' },
      );
      for (let heat = 0; heat < options.heatCount; heat++)
        meet.heat(SKILLS.map((skill) => skill * luck(random)));
      return meet.finish()[0].number;
    });
    return winners.filter((number) => number <= SKILLS.length / 2).length / RACES;
  }

  test.each([
    ['pupils with a history', { pastRuns: 12, heatCount: 1 }],
    ['guests with none, over three heats', { pastRuns: 0, heatCount: 3 }],
  ])('is won about as often by slow typists as by fast ones, among %s', (_who, options) => {
    expect(Math.abs(slowShare(options) - 0.5)).toBeLessThan(0.1);
  });

  test('unlike a race on speed', () =>
    expect(slowShare({ pastRuns: 12, heatCount: 1, isFair: false })).toBe(0));

  test('is won by beating one’s own speed, and names no speed', () => {
    expect(new Meet([[10], [40], [80], [60], [20]]).heat([12, 44, 84, 55, 18])).toEqual([
      { number: 1, speed: null, form: expect.closeTo(1.2) },
      { number: 2, speed: null, form: expect.closeTo(1.1) },
      { number: 3, speed: null, form: expect.closeTo(1.05) },
    ]);
  });

  test('sets the pace with a heat on speed while most are new, and lets one newcomer fly with the pack', () => {
    expect(new Meet([[], [], [10]]).heat([20, 30, 12])).toEqual([{ number: 2, speed: 30, form: null }]);
    expect(numbersOf(new Meet([[], [20], [20], [20], [20]]).heat([90, 22, 17, 21, 16]))).toEqual([2, 4, 1]);
  });

  test('is not won by dawdling in the first heat', () => {
    const meet = new Meet([[], [], []], { heatCount: 3 });
    meet.heat([15, 30, 20]);
    expect(numbersOf(meet.heat([60, 31, 19]))).toEqual([2]);
    meet.heat([60, 30, 20]);
    expect(numbersOf(meet.finish())).toEqual([2]);
  });

  test('nor by a string of slow runs beforehand', () => {
    const honest = pastOf(50, seededRandom('past'));
    expect(usualOf([...Array(10).fill(10), ...honest])).toBeGreaterThan(0.9 * 50);
    expect(usualOf([...Array(60).fill(10), ...honest])).toBeGreaterThan(0.85 * 50);
    expect(numbersOf(new Meet([Array(100).fill(10), [30], [30]]).heat([50, 30, 25]))).toEqual([2]);
  });

  test('does not hold one freak run against anyone', () => expect(usualOf([250, 20, 21, 19, 22])).toBe(22));

  test('leaves a chance to someone who missed a heat', () => {
    const meet = new Meet([[20], [20], [20]], { heatCount: 3 });
    for (const speeds of [
      [null, 20, 18],
      [23, 20, 18],
      [25, 20, 18],
    ])
      meet.heat(speeds);
    expect(numbersOf(meet.finish())).toEqual([1]);
  });
});

describe('mashing keys', () => {
  const random = seededRandom('mash');
  const anyKey = () => 'asdfghjkl eirut'[Math.floor(15 * random())];
  const mashed = (keyOf) => keysAt(200, LETTERS.map(keyOf).join(''));

  test.each([true, false])('never takes a place, and hardly moves anyone (fair: %s)', (isFair) => {
    for (const keyOf of [() => ' ', () => 'e', ...Array(20).fill(anyKey)]) {
      const keys = mashed(keyOf);
      expect(stridesOf(markKeystrokes(LETTERS, keys))).toBeLessThan(5);
      const podium = new Meet([[10], [60], [60], [60], [60]], { isFair }).heat([keys, 9, null, null, null]);
      expect(numbersOf(podium)).toEqual([2]);
    }
  });

  test('gains nothing after a careful start', () => {
    const careful = keysAt(12).slice(0, 30);
    const rest = LETTERS.slice(30).map((_, index) => ({ character: ' ', atMs: 30_000 + 50 * (index + 1) }));
    expect(numbersOf(new Meet([[12], [12], [12]]).heat([[...careful, ...rest], 12, 10]))).toEqual([2]);
  });

  test('nor does a script', () => expect(numbersOf(new Meet([[], [], []]).heat([400, 20, 10]))).toEqual([2]));
});

describe('the track', () => {
  test.each([true, false])('has the winner in front, and over the line first (fair: %s)', (isFair) => {
    const random = seededRandom('track');
    for (let count = 0; count < 3; count++) {
      const meet = new Meet(
        SKILLS.map((skill) => [skill]),
        { isFair },
      ).start();
      const runs = SKILLS.map((skill) => keysAt(skill * luck(random)));
      const lastMs = Math.max(...runs.map((keys) => keys.at(-1).atMs));
      let [firstOver, before] = [undefined, new Map()];
      for (let nowMs = 1_000; nowMs < lastMs; nowMs += 1_000) {
        const standings = meet.standings(runs, nowMs);
        const positions = standings.map(({ position }) => position);
        expect(positions).toEqual(positions.toSorted((a, b) => b - a));
        expect(standings.filter(({ number, position }) => position < before.get(number))).toEqual([]);
        before = new Map(standings.map(({ number, position }) => [number, position]));
        firstOver ??=
          positions[0] === 1 ? numbersOf(standings.filter(({ position }) => position === 1)) : undefined;
      }
      const last = meet.standings(runs, lastMs);
      const podium = numbersOf(meet.close());
      expect(numbersOf(last.slice(0, 3))).toEqual(podium);
      expect(firstOver ?? [last[0].number]).toContain(podium[0]);
    }
  });

  test.each([
    [2, 1, 1],
    [3, 1, 1],
    [4, 2, 2],
    [5, 3, 3],
    [8, 4, 3],
    [30, 8, 3],
    [200, 8, 3],
  ])('of %i racers names the first %i, and gives %i a place', (size, named, placed) => {
    const meet = new Meet(Array(size).fill([]), { isFair: false }).start();
    const progress = new Map(
      meet.room.seats.map(({ number }) => [number, { strides: Math.max(1, 40 - number), atMs: 9_000 }]),
    );
    const standings = standingsOf(meet.room, progress, 9_000);
    const { lanes, flock } = projectorsSight(standings);
    expect(numbersOf(lanes)).toEqual(Array.from({ length: named }, (_, index) => index + 1));
    expect(lanes.filter(({ place }) => place)).toHaveLength(placed);
    expect(flock).toHaveLength(Math.min(40, size - named));
    for (const [rank, { number }] of standings.entries()) {
      const sight = racersSight(standings, rank);
      expect(numbersOf(sight.lanes).filter((other) => other > named || other === number)).toEqual([]);
      expect(sight.lanes.length + sight.flock.length).toBeGreaterThanOrEqual(Math.min(4, size - 1));
      expect(sight.flock.length).toBeLessThanOrEqual(4);
    }
  });

  test('names nobody who has not moved', () => {
    const { room } = new Meet([[], [], [], []]).start();
    expect(projectorsSight(standingsOf(room, new Map(), 3_000))).toEqual({ lanes: [], flock: [0, 0, 0, 0] });
  });
});

test('an unfinished run shows the speed that it is placed by, and is kept at the speed of its keys', () => {
  const meet = new Meet([[], [], []], { isFair: false }).start();
  meet.room = advanceRace(meet.room, at(12_000), {});
  const keystrokes = keysAt(60).slice(0, 30);
  const { replay } = judgeRun(meet.room, meet.room.seats[0], { heat: 1, keystrokes }, at(12_100));
  meet.handIn(0, keystrokes, 12_100);
  meet.close();
  expect(meet.room.game.heats[0].result.podium[0].speed).toBeCloseTo(30);
  expect(meet.room.seats[0].plays[1].wordsPerMinute).toBeCloseTo(30);
  expect(replay.wordsPerMinute).toBeCloseTo(60);
});

test('a fair heat tells the room of nobody who is below their usual speed, even in the lead', () => {
  const meet = () => new Meet(Array(5).fill([40]));
  const speeds = [44, 28, 24, 20, 16];
  const placed = [expect.closeTo(1.1, 1), null, null];
  expect(
    meet()
      .heat(speeds)
      .map(({ form }) => form),
  ).toEqual(placed);
  const standings = meet()
    .start()
    .standings(
      speeds.map((speed) => keysAt(speed)),
      6000,
    );
  expect(standings.filter(({ place }) => place).map(({ form }) => form)).toEqual(placed);
});
