import {
  FLAT,
  INK,
  SMALL,
  darken,
  ellipse,
  fill,
  part,
  place,
  repeat,
  shape,
  stack,
  stroke,
  taper,
} from '../../kit/index.ts';
import { MAW, type MonsterStance, RAGE, evilEye, isFierce, shutEye } from '../features.ts';
import { CHALK, CRACK, FLINT, cracks, facet, pits, stone } from './stone.ts';

const EMBER = '#ffb03a';

function eyes(stance: MonsterStance) {
  const brow = (spine: string) => stone(taper(spine), CHALK, '', 4);
  if (stance === 'dead')
    return (
      stroke('M-6,-18l16,15m0,-15l-16,15M35,-17l11,12m0,-12l-11,12', '#ffffff', 3.4) +
      brow('-16,-22,6 0,-29,11 18,-29,8')
    );
  if (stance === 'hurt')
    return stack(
      shutEye(3, -10, 1.1, 1, EMBER),
      shutEye(40, -10, 0.85, -1, EMBER),
      brow('-18,-18,6 -2,-27,12 17,-32,9'),
      brow('29,-31,8 43,-27,10 54,-19,5'),
    );
  const fierce = isFierce(stance);
  const [color, frown] = fierce ? [RAGE, 5] : [EMBER, 0];
  return stack(
    evilEye(2, -11, 1.1, 1, color),
    evilEye(40, -10, 0.9, -1, color),
    brow(`-22,${-32 - frown},5 -2,-26,14 21,${-15 + frown},10`),
    brow(`28,${-15 + frown},9 44,-25,11 58,${-33 - frown},4`),
  );
}

export function head(stance: MonsterStance): string {
  const fang = (spine: string) => shape(taper(spine), '#ffffff', { ...SMALL, rim: 0 });
  const gape = isFierce(stance) ? 62 : 42;
  return part(
    'head',
    48,
    -176,
    place(
      76,
      -190,
      stack(
        shape(taper('30,-36,20 40,-62,17 28,-84,11 6,-92,0'), darken(FLINT, 0.15), {
          shade: 5,
          inside: stroke('M28,-52l22,0M26,-64l20,-10', INK, 1.5),
        }),
        shape(`M-18,10H58L48,${gape}L-12,${gape - 12}Z`, MAW, {
          ...FLAT,
          inside: fill(ellipse(16, gape - 4, 26, 14), '#e8608a'),
        }),
        part(
          'jaw',
          -22,
          14,
          fang('50,42,10 54,30,7 53,21,0') + fang('34,44,8 35,33,0') + fang('20,44,8 20,33,0'),
          stone(
            'M-32,4L-16,14L-6,34L22,41L58,37L56,50L42,58L32,78L22,60L8,66L2,56L-24,42Z',
            CHALK,
            facet('M-30,34L22,52L58,46L34,80L-10,60Z'),
            6,
          ),
        ),
        fang('2,16,13 3,30,9 8,42,0') +
          fang('56,14,11 59,26,8 57,36,0') +
          repeat(3, (i) => fang(`${19 + i * 12},18,9 ${19 + i * 12},31,0`)),
        stone(
          'M-38,-16L-26,-42L6,-52L36,-46L52,-28L54,-6L70,2L68,16L40,23L16,20L-4,21L-16,12L-26,26L-48,22L-38,8Z',
          CHALK,
          stack(
            fill('M-16,-26L24,-16L54,-26V-2L26,-4L8,4L-12,-2Z', '#40356c'),
            facet('M-40,-2L-14,4L8,8L-16,14L-26,30L-50,24Z'),
            cracks('M14,-52l-4,9l7,6l-3,9M17,-37l8,-3'),
            stroke('M14,12Q16,3 26,0', CRACK, 1.8),
            pits(-24, 2, 8),
          ),
        ),
        eyes(stance),
        stone(
          'M38,4L50,-1L62,-7L72,0L70,10L56,15L42,12Z',
          '#8490b4',
          fill('M46,6l9,-2l0,7ZM62,3l7,-3l-2,8Z', INK),
          3,
        ),
        stone(
          'M-28,-22L-56,-32L-88,-34L-72,-14L-64,-14L-62,-5L-32,6Z',
          CHALK,
          fill('M-36,-14L-72,-27L-56,-11L-36,-2Z', '#c890b8'),
          4,
        ),
        shape(taper('-10,-42,26 -18,-68,23 -44,-82,18 -68,-74,11 -78,-56,0'), FLINT, {
          shade: 6,
          inside: stroke(
            'M-28,-50l28,-6M-30,-62l20,-14M-38,-68l4,-24M-50,-70l-8,-20M-60,-66l-14,-10',
            INK,
            1.5,
          ),
        }),
      ),
      4,
      1.1,
    ),
  );
}
