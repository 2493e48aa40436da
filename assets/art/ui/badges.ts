import type { BadgeId } from '../../../rules/profile/badges.ts';
import { teeth } from '../backdrops/machinery.ts';
import {
  CREAM,
  CYAN,
  DETAIL,
  FLAT,
  GOLD,
  INK,
  LEATHER,
  METAL,
  RED,
  SMALL,
  STEEL,
  box,
  darken,
  each,
  ellipse,
  fill,
  glow,
  letter,
  lighten,
  place,
  repeat,
  shape,
  sparkle,
  stack,
  star,
  stroke,
  taper,
} from '../kit/index.ts';
import { EMBLEMS } from './emblems.ts';

const gold = (path: string) => shape(path, GOLD, { ...METAL, ink: 1.5 });

const sword = stack(
  shape('M0,-32L6,-24V10H-6V-24Z', STEEL, { ...DETAIL, inside: stroke('M0,-26V8', '#7880b0', 1.4) }),
  shape(box(-3, 12, 6, 13, 2), LEATHER, SMALL),
  gold(box(-14, 8, 28, 6, 3) + ellipse(0, 27, 4.5)),
);

const crown =
  gold('M-27,-14L-13,-1L0,-23L13,-1L27,-14L22,21H-22Z') +
  stroke('M-22,13H22', '#b86a20', 1.6) +
  each(
    [
      [-27, -15],
      [0, -24],
      [27, -15],
    ],
    ([x, y]) => shape(ellipse(x, y, 3.6), CREAM, SMALL),
  ) +
  shape('M0,-5l6,7l-6,7l-6,-7Z', RED, SMALL);

const towerTop = stack(
  stroke('M0,-10V-32', INK, 2.4),
  shape('M1,-32Q10,-35 20,-27Q10,-20 1,-22Z', RED, SMALL),
  shape('M-20,-13h9v6h6v-6h10v6h6v-6h9V2l-6,6V30H-14V8l-6,-6Z', '#c8c0e8', {
    ...DETAIL,
    inside: stroke('M-20,2H20M-14,20H14', '#8878b8', 1.3),
  }),
  shape('M-4,22V13q4,-7 8,0v9Z', '#ffe070', { ...FLAT, ink: 1.2 }),
);

const diamond = shape('M-15,-20H15L27,-5L0,27L-27,-5Z', '#8ce8ff', {
  ...DETAIL,
  inside:
    fill('M-10,-5L0,-20L10,-5L0,27Z', '#e4fcff') +
    stroke('M-27,-5H27M-15,-20L-10,-5M15,-20L10,-5', '#2c88b8', 1.3),
});

const hat = stack(
  shape(ellipse(0, 17, 31, 8), '#7858d8', DETAIL),
  shape('M-18,16Q-10,-8 -2,-26Q10,-32 23,-19Q12,-21 9,-15Q11,0 18,16Q0,23 -18,16Z', '#8c68f0', {
    ...DETAIL,
    inside: stroke('M-20,10Q0,18 20,10', GOLD, 6) + fill(sparkle(0, -5, 7, 0.25), CREAM),
  }),
);

const stairs = stack(
  shape('M-22,18V6h12V-5H2V-16H22V18Z', '#c8c0e8', DETAIL),
  shape([ellipse(-19, 19, 11, 8), ellipse(-4, 20, 12, 10), ellipse(14, 19, 14, 9)], '#f4f8ff', DETAIL),
  shape(star(-13, -17, 10), GOLD, SMALL),
);

const book = stack(
  shape('M-29,-13H29V22H5Q0,26 -5,22H-29Z', RED, SMALL),
  each([1, -1], (side) =>
    place(
      0,
      0,
      shape('M0,-13Q11,-23 25,-18V16Q11,12 0,20Z', CREAM, {
        ...SMALL,
        inside: repeat(4, (i) => stroke(`M5,${i * 7 - 9}q7,-5 15,-3`, '#a8703f', 1.4)),
      }),
      0,
      side,
    ),
  ),
);

const bubbles = each(
  [
    [0, -15, 'A', '#fff0a0'],
    [-16, 11, 'Ç', '#ffc0b0'],
    [16, 11, 'Ñ', '#b0f0ff'],
  ],
  ([x, y, character, color]) =>
    place(
      x,
      y,
      shape([ellipse(0, 0, 14.5, 13), 'M-9,8L-12,17L0,11Z'], color, SMALL) +
        place(0, -0.5, letter(character, INK), 0, 0.8),
    ),
);

const quill = stack(
  stroke('M-29,-8h13M-25,-17h16M-31,1h9', CREAM, 2.4),
  shape('M-12,14Q-12,-18 25,-27Q25,-15 18,-7L11,-6L15,-2Q6,11 -12,14Z', '#fff', DETAIL),
  shape(taper('-20,27,1 -9,8,3.4 16,-19,0.5'), GOLD, { ...FLAT, ink: 1.1 }),
);

const bullseye = stack(
  shape(ellipse(-2, 2, 25), CREAM, {
    ...DETAIL,
    inside: stroke(ellipse(-2, 2, 16), RED, 7) + fill(ellipse(-2, 2, 6), RED),
  }),
  shape(taper('-2,2,3 22,-22,3'), LEATHER, FLAT),
  shape('M15,-15V-23L22,-30L23,-23L30,-22L23,-15Z', CYAN, SMALL),
);

const key = place(
  0,
  0,
  gold('M-3.5,-6h7V12H13v6H3.5v4H15v7H-3.5Z') +
    gold(ellipse(0, -17, 14)) +
    shape('M0,-26l7,9l-7,9l-7,-9Z', '#ff5ca8', SMALL),
  40,
);

const FACES: Record<BadgeId, [emblem: string, enamel: string]> = {
  FIRST_MONSTER: [place(0, 0, sword, 40), '#2c8c68'],
  BOSS_BEATER: [crown, '#a82c50'],
  TOWER_TOP: [towerTop, '#3c50b8'],
  ON_FIRE: [place(0, 0, EMBLEMS.fireball, 0, 1.15), '#78284c'],
  FLAWLESS: [diamond, '#6038a8'],
  ARCHMAGE: [hat, '#1c7488'],
  CLOUD_WALKER: [stairs, '#3884d0'],
  SCHOLAR: [book, '#2c5c98'],
  POLYGLOT: [bubbles, '#2c8c68'],
  SWIFT_QUILL: [quill, '#b8502c'],
  STEADY_HAND: [bullseye, '#1c7488'],
  CODEBREAKER: [key, '#6038a8'],
};

/** A medal on two ribbons, centred on the origin and 100 across. */
export function badge(id: BadgeId): string {
  const [emblem, enamel] = FACES[id];
  const rays = repeat(12, (i) => place(0, 0, fill('M0,0L-5,-44H5Z', lighten(enamel, 0.16)), i * 30));
  return stack(
    each([1, -1], (side) =>
      place(0, 0, shape('M6,30L22,62L29,51L42,53L28,22Z', darken(enamel, 0.1), DETAIL), 0, side),
    ),
    shape(teeth(49, 13), GOLD, { ...METAL, ink: 2 }),
    shape(ellipse(0, 0, 38), enamel, { shade: 4, rim: 0, inside: rays + glow(0, -4, 36, '#fff0c0', 0.35) }),
    emblem,
  );
}
