import {
  CYAN,
  GOLD,
  INK,
  SLATE,
  SMALL,
  STEEL,
  box,
  ellipse,
  fill,
  glow,
  neon,
  place,
  shape,
  sparkle,
  stroke,
} from '../kit/index.ts';

/** A glowing stone in a gold setting. */
export const gem = (x: number, y: number, radius: number, color = CYAN): string =>
  shape(ellipse(x, y, radius + 2.4), GOLD, SMALL) +
  shape(ellipse(x, y, radius), color, { ...SMALL, ink: 0.9 }) +
  fill(ellipse(x + radius * 0.3, y - radius * 0.3, radius * 0.3), '#fff') +
  glow(x, y, radius * 3.4, color, 0.45);

/** The smartwatch worn on a wrist. */
export const watch = (x: number, y: number, angle: number): string =>
  place(
    x,
    y,
    shape(box(-4, -10, 8, 20, 2), SLATE, SMALL) +
      shape(box(-6.5, -7, 13, 14, 4), STEEL, SMALL) +
      fill(box(-4.5, -5, 9, 10, 2), CYAN) +
      stroke('M0,-3V0h2.5', INK, 1.1) +
      glow(0, 0, 17, CYAN, 0.5),
    angle,
  );

/** A small floating spell with an orbit. */
export const orb = (x: number, y: number, color = CYAN): string =>
  glow(x, y, 50, color, 0.75) +
  fill(ellipse(x, y, 11), color) +
  fill(ellipse(x, y, 7), '#fff') +
  place(x, y, stroke(ellipse(0, 0, 22, 7), color, 1.8), -25) +
  fill(sparkle(x + 19, y - 18, 6), '#fff');

/** A glowing spell tablet. */
export const tablet = (x: number, y: number, angle: number): string =>
  place(
    x,
    y,
    glow(0, 0, 56, CYAN, 0.45) +
      shape(box(-21, -28, 42, 56, 5), SLATE, { ...SMALL, ink: 1.8 }) +
      fill(box(-17, -23, 34, 46, 2), '#0f6f8f') +
      neon(ellipse(0, -6, 11) + 'M0,-17L9.5,0H-9.5Z', CYAN, 1.3) +
      stroke('M-11,12h22M-11,17h14', CYAN, 1.8),
    angle,
  );
