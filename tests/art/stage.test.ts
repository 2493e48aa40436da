import { describe, expect, jest, test } from '@jest/globals';
import { March } from '../../game/stage/duel/march.ts';
import { duelMarks } from '../../game/stage/duel/marks.ts';
import { Skeleton } from '../../game/stage/skeleton.ts';
import { standBeside } from '../../game/stage/tableau-layout.ts';
import { Timeline } from '../../game/stage/timeline.ts';

const MAGE = { front: 110, back: 115, height: 440 };
const TROLL = { front: 230, back: 256, height: 340 };

describe('a timeline', () => {
  test('skipped midway runs what is left once, in order of ending', () => {
    const timeline = new Timeline();
    const seen: string[] = [];
    timeline.during(0, 400, (t) => seen.push(`lunge ${t}`));
    timeline.at(300, () => seen.push('impact'));
    timeline.advance(100);
    timeline.advance(Infinity);
    timeline.advance(Infinity);
    expect(seen).toEqual(['lunge 0.25', 'impact', 'lunge 1']);
    expect(timeline.isOver).toBe(true);
  });

  test('can be skipped from one of its own callbacks', () => {
    const timeline = new Timeline();
    const impact = jest.fn(() => timeline.advance(Infinity));
    const end = jest.fn();
    timeline.at(10, impact);
    timeline.at(500, end);
    timeline.advance(20);
    expect(impact).toHaveBeenCalledTimes(1);
    expect(end).toHaveBeenCalledTimes(1);
  });
});

describe("the monster's march", () => {
  function play(march: March, durationMs: number) {
    for (let ms = 0; ms < durationMs; ms += 16) march.advance(16);
  }

  test.each([20_000, 180_000])('keeps just behind a clock of %i ms', (totalMs) => {
    const march = new March();
    for (let ms = 0; ms <= totalMs; ms += 16) {
      march.aim(ms / totalMs, true);
      march.advance(16);
      const lag = ms / totalMs - march.position;
      if (lag < 0 || lag > 0.05) throw new Error(`${lag} behind at ${ms} ms`);
    }
    expect(march.position).toBeGreaterThan(0.95);
  });

  test('gains ground with every step, on alternate feet', () => {
    const march = new March();
    const steps = [];
    for (let ms = 0; ms <= 170_000; ms += 16) {
      const { position, swing } = march;
      march.aim(ms / 180_000, true);
      march.advance(16);
      if (swing === 0 && march.swing !== 0) steps.push({ position, foot: Math.sign(march.swing) });
    }
    expect(steps.length).toBeGreaterThan(20);
    steps.slice(1).forEach(({ position, foot }, i) => {
      expect(position - steps[i].position).toBeGreaterThan(0.03);
      expect(foot).toBe(-steps[i].foot);
    });
  });

  test('puts its foot down when the clock stops', () => {
    const march = new March();
    march.aim(0.04, true);
    play(march, 400);
    expect(march.swing).toBeGreaterThan(0.5);
    march.aim(0.04, false);
    play(march, 1000);
    expect(march.swing).toBeCloseTo(0);
  });

  test('slides back when time is bought', () => {
    const march = new March();
    march.aim(0.9, true);
    march.arrive();
    march.aim(0.5, true);
    march.advance(16);
    expect(march.pushedBack).toBe(true);
    play(march, 1000);
    expect(march.pushedBack).toBe(false);
    expect(march.position).toBeCloseTo(0.5);
  });
});

test('a pose interrupted halfway goes on from where the joint is', () => {
  const skeleton = new Skeleton({ sway: {}, stride: {} }, { stance: 'idle', turn: {} });
  skeleton.moveTo({ stance: 'cast', turn: { arm: 80 } }, 100);
  skeleton.advance(50);
  const halfway = skeleton.joint('arm').degrees;
  skeleton.moveTo({ stance: 'hurt', turn: {} }, 100);
  expect(skeleton.joint('arm').degrees).toBe(halfway);
  skeleton.advance(100);
  expect(skeleton.joint('arm').degrees).toBe(0);
});

test.each([
  ['a laptop', { left: 0, top: 100, width: 1366, height: 418 }],
  ['a long question', { left: 0, top: 96, width: 1280, height: 200 }],
  ['a phone', { left: 0, top: 116, width: 390, height: 204 }],
  ['an upright tablet', { left: 0, top: 100, width: 768, height: 560 }],
])('on %s the duel fits and the monster has a road to walk', (_, area) => {
  const marks = duelMarks(area, { reach: MAGE, size: 1 }, { reach: TROLL, size: 1.06 });
  expect(marks.mageX - MAGE.back * marks.mageScale).toBeGreaterThan(0);
  expect(marks.groundY - MAGE.height * marks.mageScale).toBeGreaterThan(area.top - 15);
  expect(marks.nearX - TROLL.front * marks.monsterScale).toBeGreaterThan(marks.shieldX);
  expect(marks.farX - marks.nearX).toBeGreaterThan(area.width / 10);
  expect(marks.farX + TROLL.back * marks.monsterScale).toBeLessThan(area.width);
});

test('a figure stands clear of the gap, or not at all', () => {
  const area = { left: 0, top: 100, width: 1280, height: 386 };
  const spot = standBeside(area, 760, -1, MAGE);
  expect(spot && spot.x + MAGE.front * spot.scale).toBeLessThanOrEqual(260);
  expect(standBeside(area, 1200, -1, MAGE)).toBeNull();
});
