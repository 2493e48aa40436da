// These return path data, to be painted by fill, stroke or shape.

export type Point = readonly [x: number, y: number];

/** Rounds to one decimal, to keep the SVG small. */
export const round = (value: number): number => +value.toFixed(1);

/** The point at a distance and angle (degrees, clockwise from the right) from (x, y). */
export function polar(x: number, y: number, distance: number, degrees: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return [x + distance * Math.cos(radians), y + distance * Math.sin(radians)];
}

/** A closed path through [x, y] points. */
export const polygon = (points: readonly Point[]): string =>
  'M' + points.map(([x, y]) => `${round(x)},${round(y)}`).join(' ') + 'Z';

/** An ellipse, or a circle when given one radius. */
export function ellipse(x: number, y: number, radiusX: number, radiusY = radiusX): string {
  const arc = `a${round(radiusX)},${round(radiusY)} 0 1 1`;
  return `M${round(x - radiusX)},${round(y)}${arc} ${round(2 * radiusX)},0${arc} ${round(-2 * radiusX)},0Z`;
}

/** A rounded rectangle from its top-left corner. */
export function box(x: number, y: number, width: number, height: number, radius = 4): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  return (
    `M${x + radius},${y}h${across}q${radius},0 ${radius},${radius}v${down}q0,${radius} ${-radius},${radius}` +
    `h${-across}q${-radius},0 ${-radius},${-radius}v${-down}q0,${-radius} ${radius},${-radius}Z`
  );
}

/** A rectangle with its corners cut off. */
export function chamfer(x: number, y: number, width: number, height: number, cut: number): string {
  const [right, bottom] = [x + width, y + height];
  return (
    `M${x + cut},${y}H${right - cut}l${cut},${cut}V${bottom - cut}l${-cut},${cut}` +
    `H${x + cut}l${-cut},${-cut}V${y + cut}Z`
  );
}

/** A pointed arch centred on x. */
export function arch(x: number, top: number, width: number, bottom: number): string {
  const [left, right, spring] = [x - width / 2, x + width / 2, top + width * 0.6];
  const bend = top + width * 0.17;
  return (
    `M${left},${bottom}V${spring}Q${left},${bend} ${x},${top}` +
    `Q${right},${bend} ${right},${spring}V${bottom}Z`
  );
}

/** A four-pointed sparkle; a larger waist makes it fatter. */
export function sparkle(x: number, y: number, radius: number, waist = 0.16): string {
  const side = (degrees: number) =>
    `Q${polar(x, y, radius * waist * Math.SQRT2, degrees - 45)
      .map(round)
      .join()} ${polar(x, y, radius, degrees).map(round).join()}`;
  return `M${round(x)},${round(y - radius)}${[0, 90, 180, 270].map(side).join('')}Z`;
}

/** A star with straight sides, first point upwards. */
export const star = (x: number, y: number, radius: number, points = 5, inner = 0.48): string =>
  polygon(
    Array.from({ length: points * 2 }, (_, i) =>
      polar(x, y, i % 2 ? radius * inner : radius, (i * 180) / points - 90),
    ),
  );
