import {
  GOLD,
  type Random,
  box,
  clip,
  ellipse,
  fill,
  glow,
  mix,
  place,
  repeat,
  seededRandom,
  stack,
} from '../kit/index.ts';
import { flame, motes, vignette } from './light.ts';
import { flagstones, stoneWall } from './masonry.ts';
import { BRASS, vaultDoor } from './vault-door.ts';

export const torch = (x: number, y: number): string =>
  fill(`M${x - 15},${y}h30l-8,16l-3,46h-8l-3,-46Z`, '#1c1438') +
  flame(x, y, 2.1) +
  fill(box(x - 18, y - 3, 36, 8, 3), BRASS);

export const coin = (x: number, y: number, color: string): string =>
  fill(ellipse(x, y + 2, 8, 4), '#8a5020') + fill(ellipse(x, y, 8, 3.6), color);

export function coinHeap(random: Random, x: number, y: number, width: number): string {
  const heap = fill(`M${x - width},${y}Q${x},${y - width * 0.9} ${x + width},${y}Z`, '#a86a2c');
  return (
    glow(x, y - 20, width * 1.3, GOLD, 0.4) +
    heap +
    repeat(Math.round(width ** 2 / 90), () => {
      const across = random(-1, 1);
      const coinY = y - random(0, 1) * (1 - across ** 2) * width * 0.44;
      return coin(x + across * width, coinY, mix(BRASS, '#ffe9a0', random()));
    })
  );
}

/** The gold behind the door, placed from the door's middle. */
export const treasure = (random: Random): string =>
  clip(
    ellipse(0, 0, 216),
    repeat(4, (i) => place(-130 - (i % 2) * 30, 50 + i * 56, coinHeap(random, 0, 0, 130), 0, 1.3, 1.9)),
  );

export const vaultFloor = (random: Random, top: number): string =>
  flagstones(random, top, [18, 26, 36, 46, 58, 66], '#40306c', '#b88488', 340);

/** The treasury, 1280x720, with the door on the left. The floor starts at y=596. */
export function vaultBackdrop(): string {
  const random = seededRandom(23);
  return stack(
    stoneWall(random, 0, 1280, 600, '#2c2456', '#40326a'),
    place(322, 346, vaultDoor(random), 0, 0.94),
    vaultFloor(random, 596),

    coinHeap(random, 476, 660, 90),

    motes(random, 24, 1280, 80, 600),
    vignette(1280, 720, 0.65),
    torch(52, 140),
  );
}
