import type { SpellElement } from '../cast.ts';
import { between, easeIn, easeInOut, easeOut, hump, lerp, offset, within } from '../motion.ts';
import type { Script } from './arena.ts';

/** Draws a spell on its way from the mage to the monster, and returns when it hits. */
type Flight = (script: Script, startMs: number) => number;

/** Where each baked bolt ends, from where it starts. */
const BOLTS = { 'bolt-long': { x: 560, y: 86 }, 'bolt-short': { x: 280, y: 86 } };

const lightning: Flight = ({ arena, show }, startMs) => {
  const isNear = arena.target.x - arena.mage.focus.x < 400 * arena.marks.scale;
  const frame = isNear ? 'bolt-short' : 'bolt-long';
  const drawn = BOLTS[frame];
  show.picture(frame, startMs, 440, (bolt, t) => {
    const [from, to] = [arena.mage.focus, arena.target];
    const length = Math.hypot(to.x - from.x, to.y - from.y) / Math.hypot(drawn.x, drawn.y);
    // It thins out instead of flickering, so that it is one flash.
    const thickness = Math.min(arena.marks.scale, length * 1.6) * lerp(1.2, 0.6, easeIn(t));
    const heading =
      Math.atan2(to.y - from.y, to.x - from.x) - Math.atan2(drawn.y * thickness, drawn.x * length);
    bolt
      .put(from, length, thickness)
      .setRotation(heading)
      .setAlpha(1 - within(t, 0.75, 1));
    bolt.setCrop(0, 0, bolt.width * within(t, 0, 0.16), bolt.height);
  });
  return startMs + 70;
};

const fireball: Flight = ({ arena, show }, startMs) => {
  const flightMs = 260;
  const path = (t: number) =>
    offset(between(arena.mage.focus, arena.target, t), 0, -26 * hump(t) * arena.marks.scale);
  for (const t of [0.15, 0.35, 0.55, 0.75])
    show.scatter('spark-fireball', startMs + flightMs * t, () => path(t), {
      count: 3,
      reach: 50,
      size: 0.7,
      rise: 40,
    });
  show.picture('fireball', startMs, flightMs, (ball, t) => {
    const [spot, ahead] = [path(t), path(t + 0.05)];
    const size = lerp(0.3, 0.95, easeOut(t)) * arena.marks.scale;
    ball
      .put(spot, size, size * (1 + 0.08 * Math.sin(t * 20)))
      .setRotation(Math.atan2(ahead.y - spot.y, ahead.x - spot.x));
  });
  const hitMs = startMs + flightMs;
  show.scatter('smoke', hitMs + 200, () => arena.target, {
    count: 4,
    reach: 70,
    size: 0.8,
    rise: 50,
    durationMs: 380,
  });
  return hitMs;
};

const WHIRLWIND_FRAMES = 3;

const whirlwind: Flight = ({ arena, show }, startMs) => {
  const [travelMs, lifeMs] = [280, 640];
  for (let frame = 0; frame < WHIRLWIND_FRAMES; frame++)
    show.picture(`whirlwind-${frame}`, startMs, lifeMs, (funnel, t) => {
      const { scale, groundY } = arena.marks;
      const travelled = within(t * lifeMs, 0, travelMs);
      const dying = easeIn(within(t, 0.7, 1));
      // It shrinks under the monster's chin, so as not to hide the face.
      const size = scale * (lerp(0.3, 0.95, easeOut(travelled)) - 0.36 * easeOut(within(t, 0.36, 0.55)));
      const x = lerp(arena.mage.focus.x, arena.target.x, easeInOut(travelled));
      funnel
        .put({ x, y: groundY }, size * (1 + dying * 0.6), size)
        .setAngle(Math.sin(t * 14) * 5)
        .setAlpha(1 - dying);
      funnel.setVisible(Math.floor((t * lifeMs) / 55) % WHIRLWIND_FRAMES === frame);
    });
  return startMs + travelMs;
};

export const FLIGHTS: Record<SpellElement, Flight> = {
  LIGHTNING: lightning,
  FIREBALL: fireball,
  WHIRLWIND: whirlwind,
};
