// The chest and the shrine stand on the origin, at most 150 wide and 150 tall.
import {
  CYAN,
  DETAIL,
  GOLD,
  INK,
  METAL,
  SMALL,
  arch,
  box,
  brush,
  chamfer,
  each,
  ellipse,
  fill,
  glow,
  groundShadow,
  haze,
  neon,
  place,
  shape,
  sparkle,
  stack,
  stroke,
} from '../kit/index.ts';
import { runeGem } from './runes.ts';
import { SYMBOLS } from './symbols.ts';

const WOOD = '#9a5232';
const STONE = '#8b7ab8';
const HEAVY = { ink: 2.8, shade: 7 };

const rivet = (x: number, y: number) => shape(ellipse(x, y, 2), '#fff0c0', { shade: 0, rim: 0, ink: 0.9 });

const chestBody = () =>
  stack(
    each([-58, 38], (x) => shape(box(x, -10, 20, 11, 3), '#c9862e', METAL)),
    shape('M-62,-60H62L57,-6H-57Z', WOOD, {
      ...HEAVY,
      inside: stroke('M-62,-42H62M-62,-24H62M-20,-60V-42M24,-24V-6', '#4a2030', 1.6, 0.7),
    }),
    each([-1, 1], (side) =>
      stack(
        place(0, 0, shape('M50,-60H63L58,-5H46Z', GOLD, METAL), 0, side),
        rivet(side * 55, -46),
        rivet(side * 53, -18),
      ),
    ),
    shape(chamfer(-44, -41, 88, 28, 6), '#2c1c50', { ink: 1.8, shade: 0, rim: 0 }),
    stroke(chamfer(-44, -41, 88, 28, 6), GOLD, 1.6),
    each(['red', 'blue', 'purple', 'white'], (color, i) => runeGem(-30 + i * 20, -27, color, 0.4)),
    shape(box(-66, -64, 132, 11, 3), GOLD, METAL),
  );

const shutLid = () =>
  stack(
    shape('M-63,-64C-66,-98 -48,-114 -34,-114H34C48,-114 66,-98 63,-64Z', WOOD, {
      ...HEAVY,
      inside: stroke('M-66,-84H66M-60,-101H60', '#4a2030', 1.6, 0.7),
    }),
    each([-1, 1], (side) =>
      stack(
        place(0, 0, shape('M40,-66C42,-92 36,-108 27,-116H39C50,-108 56,-92 54,-66Z', GOLD, METAL), 0, side),
        rivet(side * 47, -82),
        rivet(side * 42, -101),
      ),
    ),
    shape(box(-66, -75, 132, 10, 3), GOLD, METAL),
    neon('M-22,-84l6,-18l6,10l6,-10M4,-84v-18l9,6l-9,5l10,7M22,-102v18', CYAN, 1.6),
  );

const lock = () =>
  stack(
    glow(0, -63, 60, CYAN, 0.6, 12),
    stroke('M-62,-64.5H62', '#d8ffff', 1.6),
    shape('M-13,-78H13V-58Q13,-48 0,-43Q-13,-48 -13,-58Z', GOLD, METAL),
    fill(`${ellipse(0, -65, 4.4)}M-2,-63H2L3.4,-53H-3.4Z`, INK),
    fill(ellipse(0, -65, 2), CYAN),
  );

const openLid = () =>
  stack(
    shape('M-58,-62L-66,-116Q0,-146 66,-116L58,-62Z', GOLD, { ...METAL, ink: 2.8 }),
    shape('M-50,-62L-56,-110Q0,-134 56,-110L50,-62Z', '#5a2450', DETAIL),
    glow(0, -78, 70, '#ffe49a', 0.95),
    each([-34, -12, 12, 34], (angle) =>
      place(0, -50, fill('M-3,0L-10,-92H10L3,0Z', haze('#fff6c8', 0, 0.9)), angle),
    ),
  );

const shrine = () =>
  stack(
    groundShadow(0, 0, 66),
    glow(0, -78, 78, CYAN, 0.5),
    shape(arch(0, -142, 100, -20), STONE, {
      ...HEAVY,
      inside: stroke('M-52,-48H52M-52,-76H52M0,-76L-52,-112M0,-76L52,-112', INK, 1.4, 0.55),
    }),
    shape(arch(0, -124, 66, -22), '#1c1850', {
      ink: 2,
      shade: 0,
      rim: 0,
      inside: glow(0, -76, 54, CYAN, 0.9),
    }),
    shape('M0,-148L10,-135L0,-120L-10,-135Z', GOLD, METAL),
    each([-1, 1], (side) => place(0, 0, neon('M38,-70l6,5l-6,5l6,5M41,-42v12m-3,-8h6', CYAN, 1.2), 0, side)),
    place(0, -84, shape('M0,-27C8,-13 19,-4 19,8A19,19 0 0 1 -19,8C-19,-4 -8,-13 0,-27Z', '#38b6ff', DETAIL)),
    brush('-7,-92,1 -12,-79,4 -8,-68,1', '#fff', 0.9),
    place(2, -76, SYMBOLS.sparkle('#fff'), 0, 0.42),
    shape('M-10,-36H10L15,-20H-15Z', '#a898d0', DETAIL),
    shape('M-31,-49H31Q27,-31 0,-31Q-27,-31 -31,-49Z', GOLD, METAL),
    shape(ellipse(0, -49, 30, 4.5), CYAN, SMALL),
    shape(box(-56, -23, 112, 12, 3), '#a898d0', { ...DETAIL, ink: 2.6 }),
    shape(box(-66, -12, 132, 13, 3), STONE, {
      ...DETAIL,
      ink: 2.6,
      inside: stroke('M-30,-12V2M24,-12V2', INK, 1.4, 0.55),
    }),
    each([-59, 59], (x) =>
      stack(
        shape(box(x - 4.5, -36, 9, 24, 2), '#fbeccb', SMALL),
        glow(x, -45, 17, GOLD, 0.9),
        shape(`M${x},-54q8,10 3,15q-3,2 -6,0q-4,-5 3,-15Z`, '#ffb03a', SMALL),
      ),
    ),
    fill(sparkle(-60, -104, 7) + sparkle(62, -120, 5) + sparkle(66, -82, 4), '#fff'),
  );

const twinkles = fill(sparkle(-68, -112, 7) + sparkle(66, -126, 6) + sparkle(72, -92, 4), '#fff');

export const DETOUR_PICTURES = {
  chest: stack(
    groundShadow(0, 0, 68),
    glow(0, -64, 78, GOLD, 0.45),
    chestBody(),
    shutLid(),
    lock(),
    twinkles,
  ),
  'chest-open': stack(groundShadow(0, 0, 68), openLid(), chestBody(), twinkles),
  shrine: shrine(),
};
