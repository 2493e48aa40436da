import { type Random, ellipse, fill, glow, place, radialGradient, rect, repeat } from '../kit/index.ts';

/** Specks of floating light. */
export const motes = (random: Random, count: number, width: number, top: number, bottom: number): string =>
  repeat(count, () => {
    const [x, y] = [random(0, width), random(top, bottom)];
    return glow(x, y, random(5, 10), '#ffe9a0', 0.6) + fill(ellipse(x, y, 1.2), '#fff8d8');
  });

/** Darkens the corners of a frame. */
export const vignette = (width: number, height: number, opacity = 0.55): string =>
  rect(
    0,
    0,
    width,
    height,
    radialGradient(
      [
        [0.6, '#120a28', 0],
        [1, '#120a28', opacity],
      ],
      0.75,
    ),
  );

/** A candle or torch flame with its light, base at (x, y). */
export const flame = (x: number, y: number, scale = 1): string =>
  place(
    x,
    y,
    glow(0, -12, 70, '#ffb050', 0.65) +
      fill('M1,-28Q2,-18 7,-12Q11,0 0,1Q-11,0 -7,-11Q-2,-18 1,-28Z', '#ffa03a') +
      fill('M0,-15Q8,-2 0,-1Q-7,-2 0,-15Z', '#fff8d0'),
    0,
    scale,
  );
