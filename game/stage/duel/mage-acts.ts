import type { PotionKind, SpellElement } from '../cast.ts';
import {
  type Spot,
  between,
  easeIn,
  easeInOut,
  easeOut,
  hump,
  lerp,
  offset,
  overshoot,
  within,
} from '../motion.ts';
import { HIT_STOP_MS } from '../timeline.ts';
import type { Script } from './arena.ts';
import { emblemShows, ripples } from './boss-acts.ts';
import { FLIGHTS } from './spell-flights.ts';

const WINDUP_MS = 180;
const LUNGE_MS = 80;

const FLIGHT_SOUNDS = { LIGHTNING: 'lightning', FIREBALL: 'fireball', WHIRLWIND: 'whirlwind' } as const;

export interface Hit {
  element: SpellElement;
  damage: number;
  isWeakness: boolean;
}

/** Winds up and lunges behind a casting ring; returns when the spell leaves. */
function conjure({ arena, timeline, show }: Script, element: SpellElement, holdMs: number): number {
  const releaseMs = WINDUP_MS + LUNGE_MS;
  timeline.at(0, () => (arena.magePose = ['charge', WINDUP_MS]));
  show.sound('charge');
  timeline.at(WINDUP_MS, () => (arena.magePose = ['cast', LUNGE_MS]));
  show.picture(`ring-${element.toLowerCase()}`, 60, releaseMs + holdMs - 60, (ring, t) => {
    const size = arena.stage.reducedMotion
      ? 1
      : overshoot(within(t, 0, 0.35)) * (1 - easeIn(within(t, 0.8, 1)));
    arena.effects.bringToTop(ring.put(arena.mage.focus, size * arena.marks.scale));
  });
  return releaseMs;
}

export function spellHits(script: Script, { element, damage, isWeakness }: Hit, onImpact: () => void): void {
  const { arena, timeline, show } = script;
  const releaseMs = conjure(script, element, 460);
  const isStill = arena.stage.reducedMotion;
  const hitMs = isStill ? releaseMs + 160 : FLIGHTS[element](script, releaseMs);
  const stopMs = isWeakness ? 2 * HIT_STOP_MS : HIT_STOP_MS;
  show.sound(FLIGHT_SOUNDS[element], releaseMs);
  show.sound('hit', hitMs);
  const target = () => arena.target;
  // Held from the start, so that a clock reset by the answer does not move the target.
  timeline.at(0, () => (arena.monsterPose = ['idle', 200]));
  timeline.at(hitMs, () => {
    arena.monsterPose = ['hurt', 0];
    for (const actor of [arena.mage, arena.monster]) actor?.rig.skeleton.settle(stopMs);
    onImpact();
  });
  show.impact(`impact-${element.toLowerCase()}`, hitMs, target);
  show.scatter(`spark-${element.toLowerCase()}`, hitMs + stopMs, target);
  show.number(
    `-${damage}${isWeakness ? '!' : ''}`,
    '#ffe14a',
    hitMs,
    () => arena.overMonster,
    isWeakness ? 1.5 : 1,
  );
  if (isWeakness) {
    show.sound('weakness', hitMs);
    ripples(script, element, hitMs + stopMs, target);
    show.scatter('spark-gold', hitMs + stopMs, target, { count: 14, reach: 280, size: 1.4, durationMs: 620 });
    emblemShows(script, element, hitMs);
  }
  timeline.during(
    hitMs + stopMs,
    460,
    (t) => (arena.monsterRecoil = (isWeakness ? 46 : 30) * hump(easeOut(t))),
  );
  timeline.at(releaseMs + 500, () => (arena.magePose = null));
  timeline.at(hitMs + stopMs + 470, () => (arena.monsterPose = null));
}

export function spellFizzles(script: Script, element: SpellElement): void {
  const { arena, timeline, show } = script;
  const releaseMs = conjure(script, element, 170);
  const hand = () => arena.mage.focus;
  show.sound('fizzle', releaseMs);
  if (!arena.stage.reducedMotion)
    show.picture(`spark-${element.toLowerCase()}`, releaseMs, 560, (dud, t) => {
      const { scale, groundY } = arena.marks;
      const y = lerp(hand().y, groundY, easeIn(t)) - 50 * scale * hump(t);
      dud.put({ x: hand().x + 90 * scale * t, y }, scale * lerp(1.5, 0.4, t)).setRotation(t * 6);
    });
  show.scatter('smoke', releaseMs + 90, hand, { count: 5, reach: 44, size: 0.8, rise: 70, durationMs: 560 });
  timeline.at(releaseMs + 200, () => (arena.magePose = ['worried', 200]));
  timeline.at(releaseMs + 640, () => (arena.magePose = null));
}

const POTION_LOOKS = {
  HEALTH_POTION: { name: 'health', color: '#8dff9a' },
  MANA_POTION: { name: 'mana', color: '#8adcff' },
};

export function mageDrinks({ arena, timeline, show }: Script, kind: PotionKind, amount: number): void {
  const { name, color } = POTION_LOOKS[kind];
  const { mage } = arena;
  show.sound('drink', 80);
  timeline.at(0, () => (arena.magePose = ['drink', 200]));
  show.picture(`potion-${name}`, 0, 640, (flask, t) => {
    const raised = easeOut(within(t, 0, 0.4));
    const size = 0.66 * overshoot(within(t, 0, 0.25)) * (1 - within(t, 0.88, 1));
    flask
      .put(between(mage.spot(110, -190), mage.spot(56, -272), raised), size * arena.marks.mageScale)
      .setAngle(-112 * raised);
  });
  show.scatter(`spark-${name}`, 320, () => mage.spot(0, -120), {
    count: 12,
    reach: 110,
    rise: 130,
    durationMs: 620,
  });
  show.number(`+${amount}`, color, 320, () => mage.spot(170, -300));
  timeline.at(700, () => (arena.magePose = null));
}

export function lootFlies({ arena, show }: Script, kind: PotionKind, to: Spot): void {
  const { name } = POTION_LOOKS[kind];
  const from = arena.target;
  const { scale } = arena.marks;
  const peak = offset(from, 0, -90 * scale);
  show.scatter(`spark-${name}`, 160, () => peak, { count: 7, reach: 90 });
  show.sound('loot');
  show.sound('bag', 820);
  show.picture(`potion-${name}`, 0, 850, (flask, t) => {
    if (arena.stage.reducedMotion) return void flask.put(peak, Math.max(scale, 0.6));
    const [risen, flown] = [within(t, 0, 0.3), easeInOut(within(t, 0.45, 1))];
    const size = lerp(Math.max(scale, 0.6) * overshoot(risen), 0.5, flown);
    flask.put(between(between(from, peak, easeOut(risen)), to, flown), size).setAngle(Math.sin(t * 12) * 12);
  });
}

export function mageCollapses({ arena, timeline, show }: Script): void {
  timeline.at(0, () => (arena.magePose = ['hurt', 100]));
  timeline.at(240, () => (arena.magePose = ['fall', 480]));
  show.sound('fall');
  show.shake(500);
  for (const x of [-30, 110, 230])
    show.scatter('dust', 480, () => arena.mage.spot(x, -8), {
      count: 3,
      reach: 44,
      size: 0.6,
      rise: 30,
      durationMs: 500,
    });
}

export function mageGetsUp(script: Script, health: number, onRisen: () => void): void {
  const { arena, timeline, show } = script;
  const riseMs = 1_100;
  mageCollapses(script);
  show.sound('drink', riseMs);
  show.scatter('spark-gold', riseMs, () => arena.mage.spot(40, -80), {
    count: 16,
    reach: 150,
    rise: 170,
    durationMs: 700,
  });
  show.number(`+${health}`, POTION_LOOKS.HEALTH_POTION.color, riseMs, () => arena.mage.spot(170, -300));
  timeline.at(riseMs, () => {
    arena.magePose = ['charge', 420];
    onRisen();
  });
  timeline.at(riseMs + 600, () => (arena.magePose = null));
}
