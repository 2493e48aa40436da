import type { ScriptFor } from '../flourishes.ts';
import { between, easeIn, easeOut, lerp, overshoot, within } from '../motion.ts';
import type { LibraryRoom } from './room.ts';

type Script = ScriptFor<LibraryRoom>;

const LAUNCH_MS = 110;
const FLIGHT_MS = 400;
const TAIL = 7;

export function orbSputters({ arena, show }: Script): void {
  show.sound('typo');
  // The orb dims and comes back, which a run of misses would turn into a flicker.
  if (arena.stage.flashes.admits(performance.now())) arena.orb.sputter = 1;
  arena.winceMs = 260;
  show.scatter('smoke', 0, () => arena.marks.orb, {
    count: 4,
    reach: 46,
    size: 0.6,
    rise: 60,
    durationMs: 480,
  });
}

export function spellLeaves({ arena, timeline, show }: Script): void {
  const { orb, stage } = arena;
  const { size } = orb;
  const hand = () => arena.marks.orb;
  const path = (t: number) =>
    between(hand(), { x: stage.viewport.width + 120 * arena.marks.scale, y: hand().y * 0.3 }, easeIn(t));

  show.sound('release');
  timeline.at(0, () => (arena.magePose = ['cast', LAUNCH_MS]));
  timeline.during(0, LAUNCH_MS, (t) => (orb.presence = 1 - easeIn(t)));
  show.picture('ring-lightning', 40, 380, (ring, t) => {
    ring.put(hand(), arena.marks.scale * lerp(0.7, 1.5, easeOut(t))).setAlpha(1 - within(t, 0.5, 1));
  });
  for (let i = stage.reducedMotion ? -1 : TAIL; i >= 0; i--)
    show.picture('core', i * 14, LAUNCH_MS + FLIGHT_MS, (ball, t) => {
      const fading = 1 - i / (TAIL + 2);
      const flown = within(t, LAUNCH_MS / (LAUNCH_MS + FLIGHT_MS), 1);
      ball
        .put(path(flown), arena.marks.scale * lerp(size, 1.4, easeOut(t)) * fading)
        .setAlpha(fading)
        .setRotation(i * 0.6 + t * 5);
    });
  show.scatter('spark-lightning', LAUNCH_MS, hand, { count: 12, reach: 150 });
  timeline.at(480, () => (arena.magePose = null));
  timeline.during(460, 180, (t) => (orb.presence = overshoot(t)));
}
