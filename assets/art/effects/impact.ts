import {
  CYAN,
  brush,
  ellipse,
  fill,
  glow,
  groundShadow,
  neon,
  place,
  polar,
  polygon,
  repeat,
  seededRandom,
  sparkle,
  stack,
  stroke,
} from '../kit/index.ts';

/** The ring a spell leaves from, seen edge-on at the origin. */
export const castingRing = (color = CYAN): string =>
  stack(
    glow(0, 0, 100, color, 0.45),
    fill(ellipse(0, 0, 19, 58), color, 0.16),
    neon(ellipse(0, 0, 19, 58), color),
    stroke(ellipse(0, 0, 13, 45), '#fff', 3, 0.9, 'stroke-dasharray="1 6 7 6"'),
    neon(ellipse(26, 0, 11, 34), color, 1.6),
    fill(sparkle(0, 0, 26, 0.12), '#fff'),
  );

/** The circle a mage stands in, on the origin. */
export const groundCircle = (color = CYAN): string =>
  stack(
    groundShadow(-6, 2, 104),
    glow(0, 0, 150, color, 0.4, 30),
    neon(ellipse(0, 0, 120, 17), color, 1.5),
    stroke(ellipse(0, 0, 104, 13), color, 3, 0.7, 'stroke-dasharray="2 7 9 7"'),
  );

/** The flash and sparks where a blow lands, at the origin. */
export function impact(outer = '#2a7cf0', inner = CYAN): string {
  const random = seededRandom(8);
  const spike = (i: number) => (i % 2 ? 0.36 : 0.62 + 0.38 * Math.abs(Math.sin(i * 2.3)));
  const burst = (radius: number, color: string) =>
    fill(
      polygon(Array.from({ length: 22 }, (_, i) => polar(0, 0, radius * spike(i), (i * 360) / 22))),
      color,
    );
  const sparks = repeat(11, (i) => {
    const from = random(54, 70);
    return place(
      0,
      0,
      brush(`${from},0,0 ${from + 12},0,3.6 ${from + 20},0,0`, i % 2 ? '#fff' : '#ffe14a'),
      i * 33 + random(-8, 8),
    );
  });
  return glow(0, 0, 80, inner, 0.8) + burst(62, outer) + burst(50, inner) + burst(32, '#fff') + sparks;
}
