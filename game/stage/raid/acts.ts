import type { ScriptFor } from '../flourishes.ts';
import { type Spot, easeInOut, easeOut, hump, lerp, offset, within } from '../motion.ts';
import { HIT_STOP_MS } from '../timeline.ts';
import { drawDome, shieldFront } from './glimmer.ts';
import type { Rooftop } from './rooftop.ts';
import type { Volley } from './situation.ts';
import { LANDINGS_MS, type Target, spellsFly, streamFlies } from './spells.ts';

type Script = ScriptFor<Rooftop>;

export const BANNER_FONT = 'Germania One';

const BANNER = { font: { fontFamily: `"${BANNER_FONT}", Lexend, serif`, fontStyle: '' }, durationMs: 1000 };

const LAUNCH_MS = 280;
const HIT_MS = LAUNCH_MS + LANDINGS_MS.first + 150;
const LANDED_MS = LAUNCH_MS + LANDINGS_MS.last;

const MOST_COINS = 44;
const MOST_SHARDS = 46;

/** Numbers have a least size, which a small stage must not multiply. */
const bannerSize = ({ marks }: Rooftop, size: number) => size * Math.min(1, (marks.scale * 1.5) / 0.62);

/** Keeps a number inside the area, whatever its shape. */
function inSight({ area, marks }: Rooftop, { x, y }: Spot): Spot {
  const [across, down] = [Math.max(60, 125 * marks.scale), Math.max(36, 70 * marks.scale)];
  return {
    x: Math.min(x, area.left + area.width - across),
    y: Math.max(area.top + down, Math.min(y, area.top + area.height - down * 0.6)),
  };
}

/** Any mage's hand, by a number that says nothing about them. */
function handsOf({ crowd, marks }: Rooftop): (index: number) => Spot {
  const members = crowd.shuffled();
  return (index) => {
    const member = members[index % members.length];
    return member ? crowd.handOf(member) : marks.shield;
  };
}

/** Comes up out of the clouds, and roars. */
export function bossRises({ arena, timeline, show }: Script): void {
  const { boss, crowd } = arena;
  const upMs = arena.isSolo ? 0 : 900;
  timeline.during(0, upMs, (t) => (boss.sunk = 0.75 * (1 - easeOut(t))));
  timeline.at(upMs * 0.4, () => (boss.pose = ['windup', 300]));
  timeline.at(upMs + 200, () => (boss.pose = ['strike', 110]));
  show.sound('roar', upMs + 140);
  show.shake(upMs + 260, 1.4);
  timeline.at(upMs + 300, () => crowd.direct('wince'));
  timeline.at(upMs + 900, () => {
    boss.pose = null;
    crowd.direct(null);
  });
}

/** Reels, and comes down on the roof. Returns when it lands. */
export function bossCrashes({ arena, timeline, show }: Script, startMs: number): number {
  const { boss, crowd } = arena;
  const downMs = startMs + 720;
  timeline.at(startMs, () => {
    arena.shown.isBossDown = true;
    boss.pose = ['hurt', 80];
  });
  show.sound('defeat', downMs - 420);
  timeline.at(startMs + 260, () => (boss.pose = ['death', 420]));
  timeline.during(startMs, downMs - startMs, (t) => (boss.fallen = t));
  show.shake(downMs, 2);
  for (const x of [-150, 0, 150])
    show.scatter('dust', downMs, () => boss.actor.spot(x, -8), { count: 5, reach: 90, size: 1.3, rise: 30 });
  show.scatter('coin', downMs, () => arena.treasure, { count: 12, reach: 150, rise: 70, durationMs: 600 });
  timeline.at(downMs, () => {
    boss.pose = null;
    crowd.direct('win');
  });
  timeline.at(downMs + 900, () => crowd.direct(null));
  return downMs;
}

/** Everyone casts, whatever they answered. */
function classCasts(script: Script, volley: Volley, target: Target) {
  const { arena, timeline, show } = script;
  const { crowd } = arena;
  timeline.at(0, () => {
    crowd.direct('charge');
    arena.isGathering = !arena.isSolo || volley.hits > 0;
    arena.isShieldUp = false;
  });
  show.sound('charge');
  timeline.at(LAUNCH_MS - 50, () => crowd.direct('cast'));
  timeline.at(LAUNCH_MS, () => (arena.isGathering = false));
  timeline.at(LANDED_MS, () => crowd.direct(null));
  if (volley.hits + (volley.allyHits ?? 0) === 0) return;
  show.sound('volley', LAUNCH_MS - 100);
  spellsFly(script, volley, LAUNCH_MS, target);
  show.sound('barrage', LAUNCH_MS + LANDINGS_MS.first);
  if (volley.strikes === 0) return;
  const struckMs = arena.isSolo ? LAUNCH_MS + LANDINGS_MS.first : LANDED_MS;
  show.sound('strike', struckMs);
  show.scatter('spark-gold', struckMs, () => target(0.2, 0.3), { count: 14, reach: 210, size: 1.5 });
  const beside = () =>
    inSight(arena, offset(target(0, 0), -150 * arena.marks.scale, -40 * arena.marks.scale));
  show.number('×2', '#ffe14a', struckMs, beside, bannerSize(arena, 1.5), { ...BANNER, durationMs: 800 });
}

function bossIsHit({ arena, timeline, show }: Script, damage: number) {
  const { boss } = arena;
  const firstMs = LAUNCH_MS + LANDINGS_MS.first;
  timeline.at(firstMs, () => (boss.pose = ['hurt', 70]));
  timeline.during(firstMs, LANDED_MS + 80 - firstMs, (t) => (boss.lunge = -16 * hump(t)));
  timeline.at(HIT_MS, () => boss.actor.rig.skeleton.settle(HIT_STOP_MS));
  show.sound('hit', HIT_MS);
  show.impact('impact-gold', HIT_MS, () => boss.chest(0.3));
  const at = () => inSight(arena, offset(boss.chest(), 140 * arena.marks.scale, 10 * arena.marks.scale));
  show.number(String(damage), '#fff8e0', HIT_MS, at, bannerSize(arena, 2.7), BANNER);
}

function hoardIsPlundered(script: Script, plunder: number, startMs: number) {
  const { arena, timeline, show } = script;
  show.sound('plunder', startMs);
  timeline.at(startMs, () => (arena.shown.hoardShare = arena.situation.fight.hoardShare));
  streamFlies(script, startMs, 1100, {
    frame: 'coin',
    count: Math.min(MOST_COINS, 8 + Math.ceil(plunder / 7)),
    from: (i) => offset(arena.treasure, (((i * 0.414) % 1) - 0.5) * 120 * arena.marks.hoard.scale, 0),
    to: handsOf(arena),
    rise: 230,
    spins: true,
  });
  const above = () =>
    inSight(arena, offset(arena.treasure, -30 * arena.marks.scale, -150 * arena.marks.scale));
  show.number(`+${plunder}`, '#ffd84a', startMs, above, bannerSize(arena, 2), BANNER);
  timeline.at(startMs + 420, () => arena.crowd.direct('win'));
  timeline.at(startMs + 1150, () => arena.crowd.direct(null));
}

function shieldShatters({ arena, timeline, show }: Script, startMs: number) {
  show.sound('shatter', startMs);
  if (arena.stage.reducedMotion) return;
  timeline.during(startMs, 800, (t) => {
    const { height } = arena.marks.shield;
    for (let i = 0; t < 1 && i < MOST_SHARDS; i++) {
      const [up, force] = [(i * 0.618) % 1, (i * 0.414) % 1];
      const x = -0.5 * up ** 3 - 0.14 * force + lerp(-0.3, 0.5, (i * 0.732) % 1) * easeOut(t);
      const y = Math.min(0, -up - 0.25 * force * t + 0.9 * t * t);
      arena.sprites
        .draw('shard')
        .put(
          offset(arena.marks.shield, x * height, y * height),
          height / 300,
          (height / 300) * Math.cos(t * 9 + i),
        )
        .setRotation(i + t * 4)
        .setAlpha(1 - within(t, 0.6, 1));
    }
  });
}

/** Rears up, and hurls its wrath at the shield. Returns when that lands. */
function bossStrikes(script: Script, { blow, shieldBreaks }: Volley, startMs: number): number {
  const { arena, timeline, show } = script;
  const { boss, crowd } = arena;
  const [throwMs, hitMs] = [startMs + 400, startMs + 620];
  const front = () => shieldFront(arena.marks);
  timeline.at(startMs, () => (boss.pose = ['windup', 260]));
  show.sound('growl', startMs);
  timeline.at(throwMs - 60, () => (boss.pose = ['strike', 100]));
  show.sound('swing', throwMs - 60);
  timeline.during(throwMs - 160, 900, (t) => {
    boss.lunge = boss.lungeTo(arena.marks.shield.x) * easeInOut(within(t, 0, 0.18) - within(t, 0.7, 1));
  });
  if (!arena.stage.reducedMotion)
    show.picture('wrath', throwMs, hitMs - throwMs, (ball, t) => {
      const [from, to] = [boss.chest(0, 0), front()];
      const size = arena.marks.scale * lerp(0.35, 0.85, t);
      ball
        .put({ x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) }, size)
        .setRotation(Math.atan2(to.y - from.y, to.x - from.x));
    });

  show.sound('shieldHit', hitMs);
  show.impact('impact-blow', hitMs, front);
  show.scatter('shard', hitMs, front, { count: 9, reach: 130 });
  const beside = () =>
    inSight(arena, offset(front(), -70 * arena.marks.scale, -arena.marks.shield.height * 0.62));
  show.number(`-${blow}`, '#ff9aa8', hitMs, beside, bannerSize(arena, 1.6), { ...BANNER, durationMs: 800 });
  timeline.at(hitMs - 60, () => crowd.direct('wince'));
  if (shieldBreaks) shieldShatters(script, hitMs);
  else
    timeline.during(hitMs, 460, (t) => {
      arena.dent = arena.stage.reducedMotion ? 0 : hump(easeOut(t));
      drawDome(arena.sprites, arena.marks, 'dome-struck', 1 - easeInOut(t), arena.dent);
    });
  timeline.at(hitMs + 300, () => (boss.pose = null));
  timeline.at(hitMs + 520, () => crowd.direct(null));
  return hitMs;
}

function shieldIsMended(script: Script, { mends, mended }: Volley, startMs: number) {
  const { arena, timeline, show } = script;
  const glowMs = startMs + 300;
  show.sound('mend', startMs);
  streamFlies(script, startMs, 640, {
    frame: 'mending',
    count: Math.min(24, 4 + mends * 2),
    from: handsOf(arena),
    to: (i) =>
      offset(
        arena.marks.shield,
        -14 * arena.marks.scale,
        -arena.marks.shield.height * lerp(0.12, 0.62, (i * 0.618) % 1),
      ),
    rise: 70,
  });
  timeline.during(glowMs, 640, (t) => drawDome(arena.sprites, arena.marks, 'dome-mended', hump(t)));
  const inside = () =>
    inSight(arena, offset(shieldFront(arena.marks), 70 * arena.marks.scale, 30 * arena.marks.scale));
  show.number(`+${mended}`, '#8dff9a', glowMs, inside, bannerSize(arena, 1.6), {
    ...BANNER,
    durationMs: 640,
  });
}

/** A round's whole story: the class's spells, what they win, the boss's answer and the mending. */
export function volleyPlays(script: Script, volley: Volley): void {
  const { arena, timeline } = script;
  const { boss, shown, situation } = arena;
  const { damage, plunder, blow, mended, bossFalls, shieldBreaks } = volley;
  const atHoard: Target = (across, down) =>
    offset(
      arena.treasure,
      (across - 0.5) * 170 * arena.marks.hoard.scale,
      (down - 0.5) * 50 * arena.marks.hoard.scale,
    );
  const wasDown = damage === 0 && !bossFalls && (shown.isBossDown || situation.fight.isBossDown);
  arena.isTelling = true;
  shown.isBossDown = wasDown;
  boss.fallen = Number(wasDown);

  classCasts(script, volley, wasDown ? atHoard : (across, down) => boss.chest(across, down));
  timeline.at(HIT_MS, () => volley.onHit?.());
  if (damage > 0) bossIsHit(script, damage);
  let doneMs = LANDED_MS + 80;
  if (bossFalls) doneMs = bossCrashes(script, LANDED_MS);
  else if (blow === 0) timeline.at(doneMs, () => (boss.pose = null));
  if (plunder > 0) hoardIsPlundered(script, plunder, bossFalls ? doneMs : HIT_MS);

  timeline.at(LANDED_MS, () => (arena.isShieldUp = blow + mended > 0 || null));
  if (blow > 0) doneMs = bossStrikes(script, volley, doneMs);
  timeline.at(doneMs, () => {
    volley.onBlow?.();
    shown.shieldShare = shieldBreaks ? 0 : situation.fight.shieldShare;
  });
  if (mended > 0) shieldIsMended(script, volley, blow > 0 ? doneMs + 120 : doneMs);
  timeline.at(timeline.endMs, () => {
    arena.isShieldUp = null;
    arena.isTelling = false;
  });
}
