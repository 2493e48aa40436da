import { easeOut, hump, lerp, within } from './motion.ts';
import type { Sprites } from './sprites.ts';
import type { Stage } from './stage.ts';

const COLORS = 4;
const CONFETTI_FOR_A_STAR = 26;

/** The party calms down after this long, since the screen may stay up for the rest of the lesson. */
const LOUD_MS = 9000;

const FIREWORK = { everyMs: 650, riseMs: 420, bloomMs: 1300 };

/** Where fireworks burst in turn, in shares of the sky. They keep clear of the title in its middle. */
const BURSTS = [
  [0.08, 0.26],
  [0.92, 0.28],
  [0.14, 0.5],
  [0.88, 0.52],
  [0.05, 0.6],
  [0.95, 0.62],
  [0.04, 0.16],
] as const;

/** Irrational steps scatter things evenly. */
const scattered = (index: number, step: number) => (index * step) % 1;

/** Fireworks and confetti over a win, more of them for more stars. */
export class Festival {
  private clockMs = 0;

  constructor(private readonly stage: Stage) {}

  update(elapsedMs: number, sprites: Sprites, stars: number, skyHeight: number, floorY: number): void {
    const { width, height } = this.stage.viewport;
    const scale = Math.max(0.55, Math.min(width / 1280, height / 720));
    const burstAt = (i: number) => {
      const [x, y] = BURSTS[i % BURSTS.length] ?? BURSTS[0];
      return { x: x * width, y: y * skyHeight };
    };
    if (this.stage.reducedMotion) {
      for (const i of [0, 1]) sprites.draw(`firework-${i}`, 'dawn').put(burstAt(i), scale * 0.6);
      return;
    }
    const before = this.clockMs;
    this.clockMs += elapsedMs;

    const { everyMs, riseMs, bloomMs } = FIREWORK;
    const newest = Math.floor(this.clockMs / everyMs);
    for (let i = Math.max(0, newest - 2); i <= newest; i++) {
      const [startMs, at] = [i * everyMs, burstAt(i)];
      const isLoud = startMs < LOUD_MS;
      if (!isLoud && i % 3) continue;
      const ageMs = this.clockMs - startMs;
      if (ageMs < riseMs) {
        const y = lerp(skyHeight, at.y, easeOut(ageMs / riseMs));
        sprites.draw('spark-gold').put({ x: at.x, y }, scale * 0.5);
        continue;
      }
      if (isLoud && before - startMs < riseMs) this.stage.senses.play('firework');
      const t = within(ageMs, riseMs, riseMs + bloomMs);
      sprites
        .draw(`firework-${i % COLORS}`, 'dawn')
        .put({ x: at.x, y: at.y + 16 * scale * t * t }, scale * easeOut(t) * (0.66 + 0.08 * stars))
        .setAlpha(1 - within(t, 0.55, 1));
    }

    for (let i = 0; i < CONFETTI_FOR_A_STAR * Math.max(1, stars); i++) {
      const fallMs = lerp(3600, 6400, scattered(i, 0.414));
      const falls = this.clockMs / fallMs - scattered(i, 0.732) * 0.7;
      if (falls < 0 || (i % 3 && Math.floor(falls) * fallMs > LOUD_MS)) continue;
      const [t, spin] = [falls % 1, this.clockMs / 260 + i];
      const x = scattered(i + Math.floor(falls) * 5, 0.618) * width + Math.sin(spin / 2) * 18 * scale;
      sprites
        .draw(`confetti-${i % COLORS}`, 'dawn')
        .put({ x, y: t * floorY }, scale * 0.8, scale * 0.8 * Math.cos(spin))
        .setRotation(spin / 3)
        .setAlpha(Math.min(1, hump(t) * 5));
    }
  }
}
