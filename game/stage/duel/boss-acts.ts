import type { SpellElement } from '../cast.ts';
import { type Spot, easeIn, easeOut, hump, lerp, offset, overshoot, within } from '../motion.ts';
import type { Script } from './arena.ts';
import { runningSwing } from './monster-acts.ts';

/** Rings that spread from a spot, or with `inwards` close in on it. */
export function ripples(
  { arena, show }: Script,
  element: SpellElement,
  startMs: number,
  at: () => Spot,
  inwards = false,
): void {
  if (arena.stage.reducedMotion) return;
  for (const delayMs of [0, 130])
    show.picture(`ripple-${element.toLowerCase()}`, startMs + delayMs, 480, (ring, t) => {
      const spread = inwards ? 1 - easeIn(t) : easeOut(t);
      const size = lerp(0.4, 2.2, spread) * arena.marks.scale;
      ring.put(at(), size).setAlpha(inwards ? hump(t) : 1 - t);
    });
}

/** An element's emblem, as in the spellbook, in front of the monster. */
export function emblemShows({ arena, show }: Script, element: SpellElement, startMs: number): void {
  show.picture(`emblem-${element.toLowerCase()}`, startMs, 760, (emblem, t) => {
    const { scale } = arena.marks;
    const size = arena.stage.reducedMotion ? 1 : overshoot(within(t, 0, 0.25));
    emblem
      .put(offset(arena.target, -170 * scale, -30 * scale), Math.max(scale, 0.5) * size)
      .setAlpha(1 - within(t, 0.8, 1));
    arena.effects.bringToTop(emblem);
  });
}

function dustRises({ arena, show }: Script, startMs: number, count: number) {
  const feet = () => arena.monster?.spot(30, -10) ?? arena.target;
  show.scatter('dust', startMs, feet, { count, reach: count * 22, size: 0.9, rise: 24, durationMs: 520 });
}

/** Stamps in, rears up, and comes down with a roar that rocks the mage. */
export function bossEnters(script: Script): void {
  const { arena, timeline, show } = script;
  const [steps, walkMs, landMs, endMs] = [4, 1280, 1680, 2400];
  timeline.during(0, walkMs, (t) => {
    arena.offstage = 1 - t;
    arena.runSwing = runningSwing(t, steps);
  });
  for (let step = 1; step <= steps; step++) {
    const atMs = (step * walkMs) / steps;
    show.sound('step', atMs);
    show.shake(atMs, 0.5);
    dustRises(script, atMs, 3);
  }
  timeline.at(walkMs / 2, () => (arena.magePose = ['worried', 200]));
  timeline.at(walkMs, () => (arena.monsterPose = ['windup', 240]));
  timeline.during(walkMs, landMs - walkMs, (t) => (arena.leap = 46 * hump(t)));
  timeline.at(landMs - 80, () => (arena.monsterPose = ['strike', 80]));
  show.sound('roar', landMs - 100);
  show.shake(landMs, 1.8);
  dustRises(script, landMs, 10);
  ripples(script, 'FIREBALL', landMs, () => arena.target);
  timeline.at(landMs + 80, () => (arena.magePose = ['wince', 90]));
  timeline.during(landMs + 80, 520, (t) => (arena.mageRecoil = 18 * hump(easeOut(t))));
  timeline.at(endMs, () => (arena.magePose = arena.monsterPose = null));
}

/** What every trick starts with: the monster rears up, and light gathers in it. */
function gathers(script: Script, element: SpellElement): number {
  const { arena, timeline } = script;
  const doneMs = 520;
  timeline.at(0, () => (arena.monsterPose = ['windup', 300]));
  ripples(script, element, 0, () => arena.target, true);
  timeline.during(doneMs - 120, 320, (t) => (arena.leap = 16 * hump(t)));
  script.show.scatter(`spark-${element.toLowerCase()}`, doneMs, () => arena.target, {
    count: 14,
    reach: 170,
    rise: 110,
    durationMs: 700,
  });
  timeline.at(doneMs + 480, () => (arena.monsterPose = null));
  return doneMs;
}

export function bossHeals(script: Script, amount: number, onHealed: () => void): void {
  const { arena, timeline, show } = script;
  const doneMs = gathers(script, 'WHIRLWIND');
  show.sound('heal', 200);
  show.number(`+${amount}`, '#8dff9a', doneMs, () => arena.overMonster);
  timeline.at(doneMs, onHealed);
}

export function bossCharges(script: Script, onCharged: () => void): void {
  const doneMs = gathers(script, 'LIGHTNING');
  script.show.sound('menace');
  script.show.shake(doneMs);
  script.timeline.at(doneMs, onCharged);
}

export function bossShifts(script: Script, weakness: SpellElement, onShifted: () => void): void {
  const doneMs = gathers(script, weakness);
  script.show.sound('riddle', 100);
  emblemShows(script, weakness, doneMs);
  script.timeline.at(doneMs, onShifted);
}
