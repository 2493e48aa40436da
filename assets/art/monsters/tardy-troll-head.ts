import {
  DETAIL,
  GOLD,
  INK,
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
} from '../kit/index.ts';
import {
  BONE,
  MAW,
  type MonsterStance,
  RAGE,
  bone,
  creases,
  deadEye,
  evilEye,
  isFierce,
  shutEye,
  spots,
} from './features.ts';

export const HIDE = '#6fb04e';
export const MANE = '#5a2a58';
const NOSE = '#8fc25a';

function trollEyes(stance: MonsterStance) {
  const brow = (spine: string) => shape(taper(spine), MANE, DETAIL);
  if (stance === 'dead')
    return stack(
      deadEye(-3, -11, 1.15, BONE),
      deadEye(38, -11, 0.9, BONE),
      brow('-24,-22,6 -8,-31,11 13,-33,8'),
      brow('24,-32,8 40,-29,10 53,-21,5'),
    );
  if (stance === 'hurt')
    return stack(
      shape(ellipse(-4, -14, 12, 13), '#ffe14a', { shade: 2, rim: 0 }),
      fill(ellipse(0, -13, 2.6), INK),
      shutEye(39, -10, 1, -1),
      brow('-24,-24,6 -8,-34,11 13,-33,8'),
      brow('24,-26,8 40,-27,10 53,-22,5'),
    );
  if (isFierce(stance))
    return stack(
      evilEye(-3, -12, 1.2, 1, RAGE),
      evilEye(38, -13, 0.95, -1, RAGE),
      brow('-24,-36,6 -5,-27,14 17,-11,10'),
      brow('23,-12,9 40,-27,12 54,-35,5'),
    );
  return stack(
    evilEye(-3, -12, 1.05),
    evilEye(37, -13, 0.8, -1),
    brow('-24,-29,6 -6,-25,13 15,-13,9'),
    brow('24,-14,8 40,-25,11 53,-28,5'),
  );
}

/** The head part, with the jaw nested in it. */
export function trollHead(stance: MonsterStance): string {
  return part(
    'head',
    50,
    -215,
    place(
      70,
      -216,
      shape(taper('26,-36,22 54,-52,17 62,-76,10 50,-96,0'), darken(BONE, 0.15), { shade: 5 }) +
        shape('M-34,-14Q-62,-34 -84,-30Q-72,4 -36,12Z', HIDE, {
          inside: fill('M-40,-6Q-58,-24 -72,-23Q-62,0 -40,5Z', '#c0605a'),
        }) +
        stroke(ellipse(-60, 8, 7), INK, 6) +
        stroke(ellipse(-60, 8, 7), GOLD, 3) +
        shape('M-42,-8C-44,-56 30,-66 48,-24L56,22L-36,34Z', HIDE, {
          shade: 10,
          inside:
            fill('M-22,-22L14,-8L50,-22V4H-16Z', darken(HIDE, 0.55)) +
            spots(HIDE, [
              [4, -42, 4],
              [16, -38, 2.6],
            ]),
        }) +
        shape(isFierce(stance) ? 'M-26,14Q14,4 56,12L46,72L-24,50Z' : 'M-26,14Q14,4 56,12L58,50H-20Z', MAW, {
          shade: 0,
          rim: 0,
          inside:
            fill(ellipse(14, isFierce(stance) ? 56 : 44, 24, 13), '#e0506a') +
            repeat(5, (i) =>
              shape(`M${-6 + i * 12},6h11l-4,${15 + (i % 2) * 3}h-3Z`, BONE, { shade: 0, rim: 0, ink: 1 }),
            ),
        }) +
        part(
          'jaw',
          -30,
          14,
          bone('-10,46,17 -17,22,13 -12,-2,0') +
            bone('56,44,15 67,22,12 66,0,0') +
            repeat(3, (i) => bone(`${10 + i * 14},46,11 ${10 + i * 14},32,5`)),
          shape(
            'M-40,6Q-28,10 -24,32Q-18,42 10,42Q44,42 64,34Q74,56 50,70Q10,80 -22,66Q-48,48 -40,6Z',
            HIDE,
            {
              shade: 10,
              inside:
                creases(HIDE, '-8,52,0 22,55,3.5 54,48,0') +
                spots(HIDE, [
                  [30, 65, 2.4],
                  [40, 62, 2],
                ]),
            },
          ),
        ) +
        trollEyes(stance) +
        shape('M14,-10Q22,-14 28,-8Q46,-2 42,10Q30,18 14,14Q2,12 6,3Z', NOSE, {
          shade: 5,
          inside: fill(ellipse(16, 10, 4, 2.4) + ellipse(34, 10, 3, 2.2), INK),
        }) +
        shape(taper('-22,-38,27 -48,-54,22 -54,-82,14 -34,-106,0'), BONE, {
          shade: 7,
          inside: stroke('M-42,-36l12,-22M-60,-52l22,-8M-64,-72l20,2', darken(BONE, 0.45), 1.8),
        }),
      5,
      1.12,
    ),
  );
}
