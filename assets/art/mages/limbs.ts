import {
  CYAN,
  INK,
  SKIN,
  SLATE,
  SMALL,
  STEEL,
  box,
  brush,
  darken,
  ellipse,
  fill,
  mix,
  neon,
  place,
  shape,
  stroke,
  taper,
} from '../kit/index.ts';

/** A closed hand, wrist at (x, y). */
export const fist = (x: number, y: number, angle: number, color: string, scale = 1): string =>
  place(
    x,
    y,
    shape('M-6,-8Q4,-13 15,-10Q21,-8 20,0Q21,9 13,11Q2,12 -6,7Z', color, {
      ...SKIN,
      shade: 3.5,
      inside: stroke('M11,-4h9M11,1.5h9M10,6.5h8', darken(color, 0.6), 1.2),
    }) + shape(taper('0,-6,8 7,-10,7 14,-9,5'), color, { ...SKIN, ...SMALL, ink: 1 }),
    angle,
    scale,
  );

/** An open hand, wrist at (x, y); flip = -1 puts the thumb underneath. */
export const openHand = (x: number, y: number, angle: number, color: string, scale = 1, flip = 1): string =>
  place(
    x,
    y,
    shape(
      [
        ellipse(7, 0, 11, 9.5),
        taper('10,-6,7 21,-11,5.6 30,-16,4'),
        taper('12,-1,7 25,-3,5.6 35,-6,4'),
        taper('12,3,7 24,5,5.4 33,4,4'),
        taper('9,6,6 18,12,5 26,13,3.6'),
        taper('2,-4,9 6,-14,6.5 12,-20,4.5'),
      ],
      color,
      { ...SKIN, shade: 2.4, rim: 1.2 },
    ),
    angle,
    scale,
    scale * flip,
  );

/** An ink-free patch over a joint, so the limb reads as one piece. */
export const jointPatch = (spine: string, color: string): string => brush(spine, color);

/** A steel forearm and fist, elbow at (x, y). */
export const cyberForearm = (x: number, y: number, angle: number, scale = 1): string =>
  place(
    x,
    y,
    shape(ellipse(0, 0, 11), SLATE, SMALL) +
      shape('M4,-11L40,-17Q48,0 40,17L4,11Z', STEEL, {
        inside:
          stroke('M14,-16v32M34,-18v36', INK, 1.3) +
          fill(box(17, -4, 14, 8, 3), INK) +
          neon('M20,0h8', CYAN, 3),
      }) +
      fist(48, 0, 0, STEEL, 1.35) +
      fill(ellipse(0, 0, 4), CYAN),
    angle,
    scale,
  );

/** The neck, in the shadow of the chin. */
export const neck = (skin: string, width = 19): string =>
  shape(taper(`3,-252,${width} 2,-226,${width + 3}`), mix(skin, '#6a1a50', 0.28), { shade: 0, rim: 0 });
