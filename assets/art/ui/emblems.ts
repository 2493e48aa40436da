import { DETAIL, FLAT, GOLD, METAL, SMALL, each, ellipse, fill, shape, star, stroke } from '../kit/index.ts';

/** The full-colour icons, centred on the origin and about 50 across. */
export const EMBLEMS = {
  lightning: shape('M8,-25L-16,4H-3L-9,26L17,-7H3Z', '#fff6a0', {
    ...DETAIL,
    shadeColor: '#ff9a20',
    shadeOpacity: 0.7,
  }),
  fireball: shape(
    'M2,-26Q4,-14 12,-10L15,-17Q26,2 16,16Q2,28 -13,18Q-25,6 -14,-12L-10,-4Q-10,-18 2,-26Z',
    '#ff7a2a',
    { ...DETAIL, inside: fill('M1,-8Q14,6 10,16Q0,26 -9,15Q-12,6 -5,2L-3,6Z', '#ffe060') },
  ),
  whirlwind:
    each(
      [
        [3, 21, 5],
        [-2, 12, 9],
        [2, 3, 14],
        [-1, -7, 19],
        [0, -17, 23],
      ],
      ([x, y, radius]) => shape(ellipse(x, y, radius, 5.5), '#c8ffe0', SMALL),
    ) + fill(ellipse(0, -18, 14, 2.2), '#2a9a80'),
  hourglass:
    shape('M-16,-21Q-16,-6 -3,0Q-16,6 -16,21H16Q16,6 3,0Q16,-6 16,-21Z', '#6a6aa0', {
      ...FLAT,
      inside: fill('M-18,-13H18L2,0V12L16,22H-16L-2,12V0Z', GOLD),
    }) + stroke('M-19,-22h38M-19,22h38', GOLD, 5),
  star: shape(star(0, 2, 25), GOLD, { ...METAL, ink: 1.8 }),
  trophy:
    stroke('M-14,-16H-23Q-24,2 -8,3M14,-16H23Q24,2 8,3', GOLD, 4) +
    shape('M-15,-22H15Q16,4 4,8V15L13,18V23H-13V18L-4,15V8Q-16,4 -15,-22Z', GOLD, { ...METAL, ink: 1.4 }),
};
