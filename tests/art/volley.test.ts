import { expect, test } from '@jest/globals';
import { isFlash } from '../../game/stage/flash-limit.ts';
import { volleyPlays } from '../../game/stage/raid/acts.ts';
import { bossMarks, classMarks } from '../../game/stage/raid/marks.ts';
import { Timeline } from '../../game/stage/timeline.ts';

const AREA = { left: 0, top: 90, width: 1280, height: 400 };
const SETTING = { view: 'CROWD', phase: 'FIGHT' };
const NOTHING = { hits: 0, strikes: 0, mends: 0, damage: 0, plunder: 0, blow: 0, mended: 0 };
const STANDING = { shieldShare: 0.8, isBossDown: false, hoardShare: 0 };

/** Takes any call, and gives itself. */
const anything = new Proxy(() => {}, { get: () => anything, apply: () => anything });

/** A volley written for a stage that only takes notes. */
function written(volley, { after = STANDING, before = STANDING, reducedMotion = false } = {}) {
  const notes = { calls: [], poses: [], flashes: [], drawn: [] };
  const timeline = new Timeline();
  const spot = () => ({ x: 900, y: 400 });
  const members = Array.from({ length: 200 }, (_, x) => ({ x, y: 400 }));
  const arena = {
    area: AREA,
    marks: {
      ...classMarks(AREA, SETTING, 200),
      ...bossMarks(AREA, SETTING, { front: 150, back: 180, height: 330 }),
    },
    stage: { reducedMotion },
    situation: { fight: after },
    shown: { ...before },
    treasure: spot(),
    boss: { chest: spot, lungeTo: () => 20, actor: anything, pose: null },
    crowd: { shuffled: () => members, handOf: (member) => member, direct: (pose) => notes.poses.push(pose) },
    trails: anything,
    sprites: { draw: (frame) => notes.drawn.push(frame) && anything },
  };
  const flash = (frame, startMs) => isFlash(frame) && notes.flashes.push(startMs);
  const number = (_, __, startMs, ___, ____, { durationMs }) => timeline.at(startMs + durationMs, anything);
  const show = { picture: flash, scatter: flash, impact: flash, sound: anything, shake: anything, number };
  const [onHit, onBlow] = ['hit', 'blow'].map((name) => () => notes.calls.push(name));
  volleyPlays({ arena, timeline, show }, { ...NOTHING, ...volley, onHit, onBlow });
  return { arena, timeline, ...notes };
}

const FALLEN = { ...STANDING, isBossDown: true, hoardShare: 0.2 };
const STORIES = [
  ['nobody right', { blow: 30 }, { after: { ...STANDING, shieldShare: 0.5 } }],
  ['everybody right', { hits: 200, damage: 300 }, {}],
  [
    'every power',
    { hits: 150, strikes: 9, mends: 9, damage: 240, blow: 9, mended: 4 },
    { after: { ...STANDING, shieldShare: 0.75 } },
  ],
  [
    'a broken shield',
    { hits: 9, damage: 20, blow: 80, shieldBreaks: true },
    { after: { ...STANDING, shieldShare: 0 } },
  ],
  ['a fall', { hits: 200, damage: 99, plunder: 201, bossFalls: true }, { after: FALLEN }],
  ['plunder', { hits: 200, plunder: 300 }, { before: FALLEN, after: { ...FALLEN, hoardShare: 0.6 } }],
];

test.each(STORIES)(
  'a volley with %s ends the same, played or skipped, in about three seconds',
  (_, volley, states) => {
    for (const stepMs of [16, Infinity]) {
      const { arena, timeline, calls, poses, flashes } = written(volley, states);
      expect(timeline.endMs).toBeLessThan(3400);
      while (!timeline.isOver) timeline.advance(stepMs);
      const after = states.after ?? STANDING;
      expect(calls).toEqual(['hit', 'blow']);
      expect(arena).toMatchObject({ shown: after, isTelling: false, isGathering: false, isShieldUp: null });
      expect(arena.boss).toMatchObject({ pose: null, fallen: Number(after.isBossDown) });
      expect([...poses.slice(0, 2), poses.at(-1)]).toEqual(['charge', 'cast', null]);
      expect(flashes.length).toBeLessThanOrEqual(2);
    }
  },
);

test.each([0, 1, 23, 200])('%i hits put as many spells in the air, the double strikes among them', (hits) => {
  const strikes = Math.floor(hits / 10);
  const { timeline, drawn } = written({ hits, strikes, damage: hits });
  timeline.advance(900);
  expect(drawn.filter((frame) => frame.startsWith('spell-'))).toHaveLength(hits);
  expect(drawn.filter((frame) => frame === 'spell-strike')).toHaveLength(strikes);
});

test.each(STORIES)('with reduced motion nothing flies in a volley with %s', (_, volley, states) => {
  const { timeline, drawn } = written(volley, { ...states, reducedMotion: true });
  while (!timeline.isOver) timeline.advance(16);
  expect(drawn.filter((frame) => !frame.startsWith('dome-'))).toEqual([]);
});
