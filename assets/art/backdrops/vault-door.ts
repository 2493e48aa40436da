// The parts of the round vault door, each centred on the door's middle unless it says otherwise.
import { SOCKETS } from '../../../game/stage/vault/marks.ts';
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
  radialGradient,
  repeat,
  shape,
  stack,
  star,
  stroke,
} from '../kit/index.ts';

export const BRASS = '#d8963c';
const IRON = '#6c76a4';
const CAST = { ink: 0, shade: 5, rim: 3 };

const around = (count: number, drawing: () => string, offset = 0) =>
  repeat(count, (i) => place(0, 0, drawing(), offset + (i * 360) / count));

/** The ring of stones, of radius 280, and the lit opening that the leaf closes. */
export const doorway = (random: Random): string =>
  stack(
    fill(ellipse(0, 0, 280), '#1a1238'),
    around(20, () =>
      shape('M-33,-222L-41,-276H41L33,-222Z', mix('#54447e', '#3a2e64', random()), {
        ...CAST,
        rimColor: '#8a6ca4',
      }),
    ),
    glow(0, 0, 330, '#ffc060', 0.7),
    around(4, () => fill(box(-19, -248, 38, 40, 8), '#22204c', 0.8)),
    fill(
      ellipse(0, 0, 223),
      radialGradient([
        [0.5, '#fffbe0'],
        [0.85, '#ffe08a'],
        [1, '#ffc860'],
      ]),
    ),
  );

export const doorLeaf = (): string =>
  stack(
    shape(ellipse(0, 0, 218), IRON, { ...CAST, shade: 14 }),
    fill(ellipse(0, 0, 188), '#2a2c58'),
    shape(ellipse(0, 0, 183), '#485088', { ...CAST, shade: 12 }),
    neon(ellipse(0, 0, 134), CYAN, 1.6),
    stroke(ellipse(0, 0, 172), CYAN, 5, 0.45, 'stroke-dasharray="1 10 12 10 4 10"'),
    around(24, () => shape(ellipse(0, -203, 5), BRASS, { ink: 0, shade: 2, rim: 1 })),
    around(4, () => fill(box(-19, -216, 38, 150, 8), '#22204c', 0.6)),
    each(SOCKETS, ({ x, y }) => shape(ellipse(x, y, 46), BRASS, CAST) + fill(ellipse(x, y, 39), '#161034')),
    fill(ellipse(5, 8, 84), INK, 0.35),
  );

/** The leaf's thickness, seen once it swings. */
export const doorEdge = (): string =>
  fill(ellipse(0, 0, 217), '#8a5a48') + stroke(ellipse(0, 0, 215), BRASS, 4);

/** The top bolt, shot. */
export const bolt = (): string =>
  shape(chamfer(-15, -244, 30, 150, 8), '#98a4cc', {
    ...CAST,
    inside: stroke('M-15,-222h30M-15,-214h30', '#485088', 2) + neon('M0,-146v34', CYAN, 2.4),
  });

/** What the top bolt slides through. */
export const boltGuide = (): string =>
  shape(box(-26, -188, 52, 24, 4), BRASS, CAST) +
  fill(ellipse(-17, -176, 3) + ellipse(17, -176, 3), '#6a3a20');

export const wheel = (): string =>
  stack(
    shape(star(0, 0, 88, 16, 0.86), darken(BRASS, 0.3), CAST),
    fill(ellipse(0, 0, 66), '#2a2c58'),
    around(6, () => shape([box(-6, -72, 12, 72, 4), ellipse(0, -76, 11)], GOLD, { ...CAST, shade: 3 }), 30),
    stroke(ellipse(0, 0, 52), BRASS, 11),
    stroke(ellipse(-1, -2, 52), '#ffe09a', 3),
    shape(ellipse(0, 0, 26), GOLD, CAST),
    fill(ellipse(0, -5, 8) + 'M-4,-2H4L7,15H-7Z', INK),
  );

/** What a socket shows while the code is secret, centred on the socket. */
export const mystery = (): string => glow(0, 0, 60, CYAN, 0.55) + place(0, 0, letter('?', CYAN), 0, 2.2);

/** The light that bursts out of the open door. */
export function treasureLight(): string {
  const fading = radialGradient([
    [0, '#fff6c8', 0.85],
    [0.45, '#ffd870', 0.3],
    [1, '#ffc24b', 0],
  ]);
  return glow(0, 0, 330, '#ffd060', 0.8) + fill(star(0, 0, 420, 14, 0.22), fading);
}

/** The whole door, locked. */
export const vaultDoor = (random: Random): string =>
  stack(
    doorway(random),
    doorLeaf(),
    around(4, () => bolt() + boltGuide()),
    each(SOCKETS, ({ x, y }) => place(x, y, mystery())),
    wheel(),
  );
