import {
  CYAN,
  GOLD,
  INK,
  type Random,
  box,
  chamfer,
  darken,
  each,
  ellipse,
  fill,
  glow,
  letter,
  mix,
  neon,
  place,
  polar,
  repeat,
  seededRandom,
  shape,
  stack,
  star,
  stroke,
} from '../kit/index.ts';
import { flame, motes, vignette } from './light.ts';
import { flagstones, stoneWall } from './masonry.ts';

const IRON = '#6c76a4';
const BRASS = '#d8963c';

/** The round vault door, centred on the origin, radius 250. Its four locks hide the code. */
function vaultDoor(random: Random) {
  const around = (count: number, drawing: () => string, offset = 0) =>
    repeat(count, (i) => place(0, 0, drawing(), offset + (i * 360) / count));
  const metal = { ink: 0, shade: 5, rim: 3 };
  const archStones = around(20, () =>
    shape('M-33,-222L-41,-276H41L33,-222Z', mix('#54447e', '#3a2e64', random()), {
      ...metal,
      rimColor: '#8a6ca4',
    }),
  );
  const rivets = around(24, () => shape(ellipse(0, -203, 5), BRASS, { ink: 0, shade: 2, rim: 1 }));
  const bolts = around(
    4,
    () =>
      fill(box(-19, -246, 38, 154, 8), '#22204c', 0.6) +
      shape(chamfer(-15, -244, 30, 150, 8), '#98a4cc', {
        ...metal,
        inside: stroke('M-15,-222h30M-15,-214h30', '#485088', 2) + neon('M0,-146v34', CYAN, 2.4),
      }) +
      shape(box(-26, -188, 52, 24, 4), BRASS, metal) +
      fill(ellipse(-17, -176, 3) + ellipse(17, -176, 3), '#6a3a20'),
  );
  const locks = each([45, 135, 225, 315], (angle) => {
    const [x, y] = polar(0, 0, 134, angle);
    return (
      shape(ellipse(x, y, 36), BRASS, metal) +
      fill(ellipse(x, y, 28), '#161034') +
      glow(x, y, 52, CYAN, 0.55) +
      place(x, y, letter('?', CYAN), 0, 1.6)
    );
  });
  const wheel = stack(
    fill(ellipse(5, 8, 84), INK, 0.35),
    shape(star(0, 0, 88, 16, 0.86), darken(BRASS, 0.3), metal),
    fill(ellipse(0, 0, 66), '#2a2c58'),
    around(6, () => shape([box(-6, -72, 12, 72, 4), ellipse(0, -76, 11)], GOLD, { ...metal, shade: 3 }), 30),
    stroke(ellipse(0, 0, 52), BRASS, 11),
    stroke(ellipse(-1, -2, 52), '#ffe09a', 3),
    shape(ellipse(0, 0, 26), GOLD, metal),
    fill(ellipse(0, -5, 8) + 'M-4,-2H4L7,15H-7Z', INK),
  );
  return stack(
    fill(ellipse(0, 0, 280), '#1a1238'),
    archStones,
    glow(0, 0, 330, '#ffc060', 0.7),
    stroke(ellipse(0, 0, 221), '#ffd88a', 4),
    shape(ellipse(0, 0, 218), IRON, { ...metal, shade: 14 }),
    fill(ellipse(0, 0, 188), '#2a2c58'),
    shape(ellipse(0, 0, 183), '#485088', { ...metal, shade: 12 }),
    neon(ellipse(0, 0, 134), CYAN, 1.6),
    stroke(ellipse(0, 0, 172), CYAN, 5, 0.45, 'stroke-dasharray="1 10 12 10 4 10"'),
    rivets,
    bolts,
    locks,
    wheel,
  );
}

const torch = (x: number, y: number) =>
  fill(`M${x - 15},${y}h30l-8,16l-3,46h-8l-3,-46Z`, '#1c1438') +
  flame(x, y, 2.1) +
  fill(box(x - 18, y - 3, 36, 8, 3), BRASS);

function coinHeap(random: Random, x: number, y: number, width: number) {
  const heap = fill(`M${x - width},${y}Q${x},${y - width * 0.9} ${x + width},${y}Z`, '#a86a2c');
  return (
    glow(x, y - 20, width * 1.3, GOLD, 0.4) +
    heap +
    repeat(60, () => {
      const across = random(-1, 1);
      const coinY = y - random(0, 1) * (1 - across ** 2) * width * 0.44;
      return (
        fill(ellipse(x + across * width, coinY + 2, 8, 4), '#8a5020') +
        fill(ellipse(x + across * width, coinY, 8, 3.6), mix(BRASS, '#ffe9a0', random()))
      );
    })
  );
}

/** The treasury, 1280x720, with the door on the left. The floor starts at y=596. */
export function vaultBackdrop(): string {
  const random = seededRandom(23);
  return stack(
    stoneWall(random, 0, 1280, 600, '#2c2456', '#40326a'),
    place(322, 346, vaultDoor(random), 0, 0.94),
    flagstones(random, 596, [18, 26, 36, 46], '#40306c', '#b88488', 340),

    coinHeap(random, 476, 660, 90),

    motes(random, 24, 1280, 80, 600),
    vignette(1280, 720, 0.65),
    torch(52, 140),
  );
}
