import {
  CREAM,
  CYAN,
  GOLD,
  INK,
  LEATHER,
  SLATE,
  SMALL,
  STEEL,
  box,
  brush,
  darken,
  each,
  ellipse,
  fill,
  lighten,
  mix,
  neon,
  part,
  place,
  repeat,
  shape,
  sparkle,
  stroke,
} from '../kit/index.ts';

/** Cloth creases: one dark brush stroke per spine. */
export const folds = (color: string, ...spines: string[]): string =>
  each(spines, (spine) => brush(spine, darken(color, 0.42)));

/** An inked ribbon along a path, for hems and bands. */
export const trim = (path: string, width = 9, color = GOLD): string =>
  stroke(path, INK, width + 2.4) + stroke(path, color, width);

/** A winged boot standing at x. */
export const boot = (x: number, color: string, angle = 0, scale = 1): string =>
  place(
    x,
    0,
    shape('M-13,-56H13L10,-24Q15,-18 27,-15Q35,-12 36,-2H-14Q-16,-14 -11,-25Z', color, {
      inside:
        fill('M-20,-7H40V2H-20Z', '#e8e6f5') +
        stroke('M-20,-7H40', INK, 1.4) +
        stroke('M-8,-4H14', CYAN, 2) +
        stroke('M4,-24l6,-2M9,-18l5,-3M3,-31l7,-1', CREAM, 1.8),
    }) +
      shape('M-11,-26L-30,-38L-24,-28L-29,-27L-21,-21L-23,-18L-11,-16Z', GOLD, SMALL) +
      shape('M-16,-64L17,-61L15,-47L-15,-50Z', lighten(color, 0.2), SMALL),
    angle,
    scale,
  );

/** The backpack part; `extra` sticks out of its top. */
export const backpack = (color: string, x = -52, y = -192, extra = ''): string =>
  part(
    'backpack',
    -20,
    -220,
    place(
      x,
      y,
      extra +
        stroke('M-8,-38q8,-16 18,0', INK, 5) +
        shape('M-24,-18Q-22,-40 2,-40Q28,-40 28,-14V38H-16Q-27,36 -26,22Z', color, {
          shade: 8,
          inside:
            stroke('M-16,0V-16Q-14,-31 6,-32', darken(color, 0.6), 2.4, 1, 'stroke-dasharray="2 3"') +
            fill('M-30,29H30V40H-30Z', LEATHER),
        }) +
        shape(box(-34, 0, 30, 29, 7), lighten(color, 0.15), {
          shade: 4,
          inside: stroke('M-34,9h30', INK, 1.5) + fill(sparkle(-19, 19, 7, 0.25), CREAM),
        }) +
        stroke('M-29,9v9', STEEL, 2.5),
      7,
    ),
  );

/** The armoured vest; `widen` stretches it for broad chests. */
export const vest = (widen = 0, color = SLATE): string =>
  place(
    0,
    0,
    shape(
      'M-24,-229L-12,-231Q4,-213 18,-230L27,-226Q27,-210 35,-202L32,-158Q2,-150 -28,-158L-31,-200Q-22,-208 -24,-229Z',
      color,
      {
        shade: 7,
        inside:
          shape('M-13,-210H26L29,-190L8,-184L-16,-190Z', mix(color, STEEL, 0.3), SMALL) +
          neon('M-5,-203l6,4l-6,4M5,-203l6,4l-6,4M15,-203l6,4l-6,4', CYAN, 1.5) +
          stroke('M-32,-182h14M-32,-174h14M-32,-166h14', INK, 2),
      },
    ) +
      repeat(3, (i) =>
        shape(box(-14 + i * 15, -179, 13, 20, 3), mix(color, STEEL, 0.15), {
          ...SMALL,
          inside:
            stroke(`M${-14 + i * 15},-172h13`, INK, 1.2) + fill(ellipse(-7.5 + i * 15, -172, 1.6), GOLD),
        }),
      ),
    0,
    1 + widen,
    1,
  );

/** A leather belt with a gold buckle. */
export const belt = (halfWidth = 30, y = -154): string =>
  shape(
    `M${-halfWidth},${y - 4}Q2,${y + 2} ${halfWidth + 2},${y - 4}L${halfWidth + 3},${y + 8}Q2,${y + 14} ${-halfWidth - 1},${y + 8}Z`,
    LEATHER,
    SMALL,
  ) +
  shape(box(2, y - 3, 17, 16, 3), GOLD, SMALL) +
  fill(box(7, y + 1.5, 7, 7, 1), INK);

/** The hat part, nested inside the head. */
export const hatPart = (drawing: string, angle = -7): string =>
  part('hat', 0, -25, place(0, -3, drawing, angle));

/** A hat brim. */
export const brim = (color: string, path: string): string => shape(path, color, { shade: 5, rim: 2.4 });

/** A hat band. */
export const hatBand = (color: string, path = 'M-40,-42Q0,-34 40,-44'): string => trim(path, 12, color);

/** A flared sleeve, elbow at (x, y). */
export const bellSleeve = (
  x: number,
  y: number,
  angle: number,
  color: string,
  cuff = GOLD,
  scale = 1,
): string =>
  place(
    x,
    y,
    shape('M-5,-12Q14,-14 36,-12Q40,12 30,36Q12,20 -5,12Q-15,0 -5,-12Z', color, {
      inside: folds(color, '2,2,0 14,8,3 26,20,0') + trim('M33,-16Q37,12 27,38', 8, cuff),
    }),
    angle,
    scale,
  );

/** A notched hat feather. */
export const plume = (x: number, y: number, angle: number, color: string, scale = 1): string =>
  place(
    x,
    y,
    shape(
      'M0,0C-4,-40 -36,-66 -66,-54Q-90,-42 -88,-10L-78,-24L-76,-8L-64,-28L-58,-14L-50,-30L-40,-14L-34,-24Q-22,-4 0,0Z',
      color,
      {
        shade: 5,
        inside:
          brush('0,0,3 -28,-38,2.6 -62,-44,1.6 -82,-24,0', lighten(color, 0.8)) +
          folds(color, '-24,-36,0 -26,-52,2.4', '-42,-45,0 -50,-60,2.4', '-62,-45,0 -78,-48,2.4'),
      },
    ),
    angle,
    scale,
  );
