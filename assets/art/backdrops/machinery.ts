// Outline-free gears, pipes and chains.
import {
  type Point,
  box,
  ellipse,
  fill,
  linearGradient,
  mix,
  place,
  polar,
  polygon,
  rect,
  repeat,
  stack,
  stroke,
} from '../kit/index.ts';

/** A metal as it looks at one depth: its body, and the edge that faces the light. */
export type Metal = readonly [body: string, lit: string];

/** The outline of a toothed wheel centred on the origin. */
export function teeth(radius: number, pitch: number): string {
  const count = Math.round((2 * Math.PI * radius) / pitch);
  const [step, root] = [360 / count, radius - pitch * 0.42];
  return polygon(
    Array.from({ length: count }, (_, i) => i * step).flatMap((angle): Point[] => [
      polar(0, 0, root, angle - step * 0.3),
      polar(0, 0, radius, angle - step * 0.17),
      polar(0, 0, radius, angle + step * 0.17),
      polar(0, 0, root, angle + step * 0.3),
    ]),
  );
}

/** A spoked wheel, lit from the side of `lightX`. */
export function gear(x: number, y: number, radius: number, [body, lit]: Metal, lightX = 0): string {
  const pitch = 12 + radius * 0.11;
  const inner = radius * 0.86 - pitch * 0.6;
  const spokes = radius > 70 ? 6 : 5;
  const wheel = (color: string) =>
    `<path d="${teeth(radius, pitch)}${ellipse(0, 0, inner)}" fill="${color}" fill-rule="evenodd"/>` +
    repeat(spokes, (i) => {
      const spoke = `M${-radius * 0.08},0L${-radius * 0.04},${-inner - 2}h${radius * 0.08}L${radius * 0.08},0Z`;
      return place(0, 0, fill(spoke, color), (i * 360) / spokes + x);
    }) +
    fill(ellipse(0, 0, radius * 0.22), color);
  const glint = mix(body, lit, 0.45);
  return place(
    x,
    y,
    stack(
      place(Math.sign(lightX - x) * (1.4 + radius * 0.014), -1.4, wheel(lit)),
      wheel(body),
      stroke(ellipse(0, 0, inner + radius * 0.05), glint, 1.2, 0.7),
      repeat(spokes * 2, (i) =>
        fill(ellipse(...polar(0, 0, inner + radius * 0.1, (i * 180) / spokes + x), radius * 0.018), glint),
      ),
      stroke(ellipse(0, 0, radius * 0.14), glint, radius * 0.02),
      fill(ellipse(0, 0, radius * 0.06), glint),
    ),
  );
}

/** A pipe running right from the origin, with a collar every `span`. */
export function pipe(length: number, bore: number, [body, lit]: Metal, span = 160): string {
  const round = linearGradient([
    [0, body],
    [0.22, lit],
    [0.45, body],
    [1, mix(body, '#0a1428', 0.55)],
  ]);
  return (
    rect(0, -bore / 2, length, bore, round) +
    repeat(Math.floor(length / span), (i) =>
      fill(box((i + 0.5) * span - 5, -bore / 2 - 3, 10, bore + 6, 2), round),
    )
  );
}

/** A chain from the ceiling, with a clock's weight on its end. */
export const weight = (x: number, length: number, [body, lit]: Metal): string =>
  stack(
    stroke(`M${x},0V${length}`, body, 1.6),
    repeat(Math.floor(length / 14), (i) => stroke(ellipse(x, i * 14 + 5, 2.6, 4.6), body, 1.6)),
    fill(box(x - 9, length, 18, 46, 4), body),
    fill(`M${x - 6},${length + 45}l6,9l6,-9Z`, body),
    rect(x + 2, length + 4, 3, 38, lit, 0.8),
  );

export const gauge = (x: number, y: number, [body, lit]: Metal): string =>
  stack(
    rect(x - 2.5, y, 5, 26, body),
    fill(ellipse(x, y, 13), lit),
    fill(ellipse(x, y + 0.8, 12), body),
    fill(ellipse(x, y, 9), '#f4d89a', 0.85),
    stroke(`M${x},${y}l5,-5`, '#8a3020', 1.6),
  );
