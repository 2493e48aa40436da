import { easeIn, easeInOut, easeOut, hump, within } from '../motion.ts';
import { HIT_STOP_MS } from '../flourishes.ts';
import type { Script } from './arena.ts';

const runningSwing = (t: number, steps: number) => (t < 1 ? Math.sin(t * steps * Math.PI) : null);

export function monsterEnters({ arena, timeline }: Script): void {
  timeline.during(0, 720, (t) => {
    arena.offstage = (1 - t) ** 1.6;
    arena.runSwing = runningSwing(t, 4);
  });
  timeline.at(640, () => (arena.monsterPose = ['windup', 160]));
  timeline.at(1050, () => (arena.monsterPose = null));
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

export function monsterVanishes({ arena, timeline, show }: Script): void {
  const { monster } = arena;
  if (!monster) return;
  const poofMs = 440;
  const middle = () => monster.spot(0, -140);
  timeline.at(0, () => (arena.monsterPose = ['hurt', 80]));
  timeline.during(0, poofMs, (t) => {
    const tremble = arena.stage.reducedMotion ? 0 : Math.sin(t * 34) * 7 * (1 - t);
    const crushed = easeIn(within(t, 0.6, 1));
    monster.rig.root.setX(tremble).setScale(1 - 0.35 * crushed, 1 + 0.06 * hump(t) - 0.55 * crushed);
  });
  show.scatter('dust', poofMs - 90, middle, { count: 13, reach: 150, size: 2.1, rise: 40, durationMs: 640 });
  show.scatter('spark-gold', poofMs, middle, { count: 12, reach: 240, size: 1.2, durationMs: 560 });
  show.shake(poofMs);
  timeline.at(poofMs, () => {
    monster.root.setVisible(false);
    arena.monsterPose = null;
  });
}
