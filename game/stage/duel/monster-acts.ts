import { easeIn, easeInOut, easeOut, hump } from '../motion.ts';
import { HIT_STOP_MS } from '../timeline.ts';
import type { Script } from './arena.ts';

export const runningSwing = (t: number, steps: number): number | null =>
  t < 1 ? Math.sin(t * steps * Math.PI) : null;

export function monsterEnters({ arena, timeline, show }: Script): void {
  timeline.during(0, 720, (t) => {
    arena.offstage = (1 - t) ** 1.6;
    arena.runSwing = runningSwing(t, 4);
  });
  timeline.at(640, () => (arena.monsterPose = ['windup', 160]));
  show.sound('growl', 600);
  timeline.at(1050, () => (arena.monsterPose = null));
}

/** Backs away by the road that it came on. */
export function monsterLeaves({ arena, timeline, show }: Script): void {
  const goneMs = 820;
  show.sound('growl');
  timeline.during(0, goneMs, (t) => {
    arena.offstage = easeIn(t);
    arena.runSwing = runningSwing(t, 4);
  });
  timeline.at(goneMs + 20, () => {
    arena.monster?.root.setVisible(false);
    arena.offstage = 0;
  });
}

export function monsterAttacks(
  { arena, timeline, show }: Script,
  damage: number,
  onImpact: () => void,
): void {
  const [swingMs, hitMs, returnMs] = [320, 420, 700];
  const { mage } = arena;
  const chest = () => mage.spot(10, -180);
  timeline.at(0, () => {
    arena.monsterPose = ['windup', 200];
    arena.magePose = ['worried', 160];
  });
  timeline.during(0, hitMs, (t) => {
    arena.lunge = easeIn(t);
    arena.runSwing = runningSwing(t, 3);
  });
  show.sound('swing', swingMs - 60);
  show.sound('blow', hitMs);
  timeline.at(swingMs, () => (arena.monsterPose = ['strike', hitMs - swingMs]));
  timeline.at(hitMs, () => {
    arena.magePose = ['hurt', 0];
    for (const actor of [mage, arena.monster]) actor?.rig.skeleton.settle(HIT_STOP_MS);
    onImpact();
  });
  show.picture('slash', hitMs, 280, (slash, t) =>
    slash.put(chest(), arena.marks.scale * 0.8).setAlpha(1 - easeIn(t)),
  );
  show.impact('impact-blow', hitMs, chest);
  show.scatter('spark-health', hitMs + HIT_STOP_MS, chest, { count: 7 });
  show.number(`-${damage}`, '#ff8a8a', hitMs, () => mage.spot(110, -340));
  timeline.during(hitMs + HIT_STOP_MS, 480, (t) => (arena.mageRecoil = 22 * hump(easeOut(t))));

  timeline.at(returnMs, () => (arena.monsterPose = ['idle', 280]));
  timeline.during(returnMs, 360, (t) => {
    arena.lunge = 1 - easeInOut(t);
    arena.runSwing = runningSwing(t, 2);
  });
  timeline.at(returnMs + 200, () => (arena.magePose = null));
  timeline.at(returnMs + 360, () => (arena.monsterPose = null));
}

/** Reels, collapses, lies there for a moment, and goes up in dust. */
export function monsterDies({ arena, timeline, show }: Script): void {
  const { monster } = arena;
  if (!monster) return;
  const [fallMs, downMs, poofMs] = [120, 420, 900];
  const middle = () => monster.spot(0, -90);
  timeline.at(0, () => (arena.monsterPose = ['hurt', 80]));
  timeline.during(0, downMs, (t) => (arena.leap = 26 * hump(t)));
  timeline.at(fallMs, () => (arena.monsterPose = ['death', downMs]));
  show.sound('defeat');
  show.shake(downMs);
  for (const x of [-110, 0, 110])
    show.scatter('dust', downMs, () => monster.spot(x, -8), { count: 3, reach: 50, size: 0.7, rise: 26 });

  show.sound('vanish', poofMs);
  show.scatter('dust', poofMs, middle, { count: 13, reach: 150, size: 2.1, rise: 40, durationMs: 520 });
  show.scatter('spark-gold', poofMs + 60, middle, { count: 12, reach: 240, size: 1.2, durationMs: 460 });
  timeline.during(poofMs, 180, (t) => (arena.faded = t));
  timeline.at(poofMs + 180, () => {
    monster.root.setVisible(false);
    arena.monsterPose = null;
  });
}
