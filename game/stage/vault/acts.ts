import type { GemColor } from '../cast.ts';
import { mageCelebrates } from '../celebration.ts';
import type { ScriptFor } from '../flourishes.ts';
import { easeIn, easeInOut, easeOut, hump, lerp, within } from '../motion.ts';
import { FLOOR_Y } from './marks.ts';
import type { VaultRoom } from './room.ts';

type Script = ScriptFor<VaultRoom>;

export interface Outcome {
  secret: readonly GemColor[];
  won: boolean;
}

const JAM_DEGREES = 34;
const COINS = 22;

export function wheelJams({ arena, timeline, show }: Script): void {
  const { door, stage } = arena;
  show.sound('jam');
  timeline.at(0, () => (arena.magePose = ['charge', 160]));
  timeline.during(0, 220, (t) => (door.wheelDegrees = JAM_DEGREES * easeIn(t)));
  if (!stage.reducedMotion)
    timeline.during(220, 220, (t) => {
      const rattle = Math.abs(Math.sin(t * 3 * Math.PI)) * (1 - t);
      door.wheelDegrees = JAM_DEGREES - 8 * rattle;
      door.unbolted = 0.2 * rattle;
    });
  for (const x of [-226, 226])
    show.scatter('dust', 220, () => arena.onDoor(x, 0), { count: 3, reach: 34, size: 0.5, rise: -30 });
  timeline.at(260, () => (arena.magePose = ['worried', 160]));
  timeline.during(440, 280, (t) => (door.wheelDegrees = JAM_DEGREES * (1 - easeInOut(t))));
  timeline.at(760, () => (arena.magePose = null));
}

function goldSpills({ arena, timeline, show }: Script, startMs: number) {
  timeline.during(startMs + 60, 460, (t) => (arena.door.spilled = easeOut(t)));
  show.sound('coins', startMs);
  if (arena.stage.reducedMotion) return;
  for (let i = 0; i < COINS; i++)
    show.picture('coin', startMs + i * 9, 380, (coin, t) => {
      // Irrational steps scatter them evenly.
      const [across, high] = [(i * 0.618) % 1, (i * 0.414) % 1];
      const y = lerp(lerp(-110, 130, high), FLOOR_Y + 30 * across, easeIn(t)) - 60 * hump(t);
      coin
        .put(arena.onDoor(lerp(-165, lerp(-250, 100, across), t), y), arena.marks.scale)
        .setRotation(i + t * 7)
        .setAlpha(1 - within(t, 0.9, 1));
    });
}

export function codeShows(script: Script, { secret, won }: Outcome): void {
  const { arena, timeline, show } = script;
  show.sound(won ? 'unlock' : 'fall');
  const { door } = arena;
  door.lock(secret);
  timeline.during(0, won ? 420 : 900, (t) => (door.revealed = t));
  if (!won) {
    timeline.at(0, () => (arena.magePose = ['slump', 900]));
    return;
  }
  timeline.during(0, 620, (t) => (door.wheelDegrees = 360 * easeInOut(t)));
  timeline.during(300, 220, (t) => (door.unbolted = easeInOut(t)));
  timeline.during(520, 440, (t) => (door.opened = easeOut(t)));
  goldSpills(script, 580);
  mageCelebrates(script);
}
