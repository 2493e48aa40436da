// The flight of a volley. It is worked out in advance, and drawn from one span of the timeline however large it is.
import type Phaser from 'phaser';
import type { Member } from '../crowd/crowd.ts';
import type { ScriptFor } from '../flourishes.ts';
import { type Spot, between, easeOut, hump, lerp, offset, within } from '../motion.ts';
import type { Rooftop } from './rooftop.ts';
import type { Volley } from './situation.ts';

const FLIGHT_MS = 680;
const BURST_MS = 240;

/** From the first spell's launch to the last one's. */
const SPREAD_MS = 500;

/** From the launch of the volley until its first spell lands, and its last. */
export const LANDINGS_MS = { first: FLIGHT_MS, last: FLIGHT_MS + SPREAD_MS };

const MOST_TRAILS = 32;
const MOST_BURSTS = 36;

/** A pupil's small screen has no room for a hall's spells. */
const MOST_ALLIES = 24;

const TRAIL_COLORS = { fireball: 0xffa040, lightning: 0x5fe0ff, whirlwind: 0x7cf0b8, strike: 0xffe14a };
const ELEMENTS = ['fireball', 'lightning', 'whirlwind'] as const;

interface Spell {
  kind: keyof typeof TRAIL_COLORS;
  /** Null for one that comes from off screen. */
  caster: Member | null;
  startMs: number;
  size: number;
  /** Each from 0 to 1: how high it arcs, and where it lands. */
  arc: number;
  across: number;
  hasTrail: boolean;
  hasBurst: boolean;
}

/** Casters are drawn by lot, so nothing on screen tells who was right. Double strikes fly last. */
function spellsOf({ crowd, isSolo }: Rooftop, { hits, strikes, allyHits = 0 }: Volley): Spell[] {
  const casters = crowd.shuffled();
  const allies = isSolo ? Math.min(allyHits, MOST_ALLIES) : 0;
  const count = hits + allies;
  const size = Math.min(1.5, Math.max(0.46, (22 / count) ** 0.33));
  const firstElement = Math.floor(Math.random() * ELEMENTS.length);
  const isAmong = (i: number, most: number) => i % Math.ceil(count / most) === 0;
  return Array.from({ length: count }, (_, i): Spell => {
    const isStrike = i < hits && i >= hits - strikes;
    const isOwn = isSolo && i < hits;
    return {
      kind: isStrike ? 'strike' : (ELEMENTS[(i + firstElement) % ELEMENTS.length] ?? 'fireball'),
      caster: i < hits ? (casters[i % casters.length] ?? null) : null,
      startMs: isOwn ? 0 : SPREAD_MS * (count > 1 ? i / (count - 1) : 0),
      size: isOwn ? 2.2 : isSolo ? Math.min(size, 1.1) : size,
      arc: isOwn ? 0.2 : (0.3 + i * 0.618) % 1,
      across: (0.5 + i * 0.414) % 1,
      hasTrail: isOwn || isAmong(i, MOST_TRAILS),
      hasBurst: isOwn || isAmong(i, MOST_BURSTS),
    };
  }).reverse();
}

function pathOf(arena: Rooftop, { caster, arc, across }: Spell, target: Target): (t: number) => Spot {
  const { area, crowd } = arena;
  const from = caster ? crowd.handOf(caster) : { x: -60, y: area.top + area.height * lerp(0.08, -0.3, arc) };
  const to = target(across, 1 - arc);
  const headroom = Math.max(0, (from.y + to.y) / 2 - area.top - area.height * 0.06);
  const rise = lerp(-area.height * 0.04, headroom * 0.92, arc);
  return (t) => {
    // It is quick to get clear of the crowd, so that faces show and the volley fills the open sky.
    const along = t * (1.55 - 0.55 * t);
    return offset(between(from, to, along), 0, -rise * hump(along));
  };
}

/** A ribbon that is widest at the spell, and thins out behind it. */
function drawTrail(trails: Phaser.GameObjects.Graphics, path: (t: number) => Spot, t: number, width: number) {
  const STEPS = 7;
  const [tail, head] = [Math.max(0, t - 0.42), Math.min(t, 1)];
  trails.beginPath();
  for (let step = -STEPS; step <= STEPS; step++) {
    const along = Math.abs(step) / STEPS;
    const { x, y } = path(lerp(tail, head, along));
    trails.lineTo(x, y + Math.sign(step) * width * along);
  }
  trails.fillPath();
}

/** Where a spell lands. Both go from 0 to 1. */
export type Target = (across: number, down: number) => Spot;

export function spellsFly(
  { arena, timeline }: ScriptFor<Rooftop>,
  volley: Volley,
  startMs: number,
  target: Target,
): void {
  if (arena.stage.reducedMotion) return;
  const { sprites, trails } = arena;
  const spells = spellsOf(arena, volley);
  const durationMs = LANDINGS_MS.last + BURST_MS;
  timeline.during(startMs, durationMs, (progress) => {
    trails.clear();
    if (progress === 1) return;
    for (const spell of spells) {
      const { kind } = spell;
      const ageMs = progress * durationMs - spell.startMs;
      if (ageMs <= 0 || ageMs > FLIGHT_MS + BURST_MS) continue;
      const [t, size] = [ageMs / FLIGHT_MS, spell.size * arena.marks.scale];
      const path = pathOf(arena, spell, target);
      if (spell.hasTrail) {
        trails.fillStyle(TRAIL_COLORS[kind], 0.75 * (1 - within(t, 1, 1.3)));
        drawTrail(trails, path, t, size * 4);
      }
      if (t < 1) {
        const [at, ahead] = [path(t), path(t + 0.02)];
        const heading = Math.atan2(ahead.y - at.y, ahead.x - at.x);
        const isUpright = kind === 'whirlwind';
        sprites
          .draw(isUpright ? `spell-whirlwind-${Math.floor(ageMs / 55) % 3}` : `spell-${kind}`)
          .put(at, size * lerp(0.25, 1, easeOut(within(t, 0, 0.55))))
          .setRotation(isUpright ? 0.14 : heading);
      } else if (spell.hasBurst) {
        const burst = within(ageMs, FLIGHT_MS, FLIGHT_MS + BURST_MS);
        sprites
          .draw(kind === 'strike' ? 'spark-gold' : `burst-${kind}`)
          .put(path(1), size * lerp(0.6, 1.3, easeOut(burst)))
          .setRotation(spell.across * 6)
          .setAlpha(1 - within(burst, 0.5, 1));
      }
    }
  });
}

interface Stream {
  frame: string;
  count: number;
  /** Each is given the number of the thing that flies. */
  from: (index: number) => Spot;
  to: (index: number) => Spot;
  /** How high they arc, at most. */
  rise: number;
  spins?: boolean;
}

/** Small things that fly one after another: coins to the class, or its mending to the shield. */
export function streamFlies(
  { arena, timeline }: ScriptFor<Rooftop>,
  startMs: number,
  durationMs: number,
  { frame, count, from, to, rise, spins }: Stream,
): void {
  if (arena.stage.reducedMotion) return;
  timeline.during(startMs, durationMs, (progress) => {
    const scale = Math.max(0.5, arena.marks.scale);
    for (let i = 0; i < count; i++) {
      const leaves = (0.42 * i) / count;
      const t = within(progress, leaves, leaves + 0.58);
      if (t === 0 || t === 1) continue;
      const height = rise * arena.marks.scale * lerp(0.45, 1, (i * 0.618) % 1);
      const size = scale * Math.min(1, hump(t) * 3.5);
      arena.sprites
        .draw(frame)
        .put(
          offset(between(from(i), to(i), t), 0, -height * hump(t)),
          size * (spins ? Math.cos(t * 14 + i) : 1),
          size,
        );
    }
  });
}
