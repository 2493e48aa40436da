import {
  CREAM,
  CYAN,
  DETAIL,
  FLAT,
  GOLD,
  type Point,
  type Random,
  SLATE,
  box,
  ellipse,
  fill,
  haze,
  linearGradient,
  neon,
  place,
  polygon,
  radialGradient,
  rect,
  repeat,
  seededRandom,
  shape,
  stack,
  stroke,
} from '../kit/index.ts';

function tornSheet(random: Random, length: number, breadth: number) {
  const top: Point[] = [];
  const bottom: Point[] = [];
  for (let x = 0; x <= length; x += 18) {
    const sag = Math.sin((x / length) * Math.PI) * 4;
    top.push([x, sag + random(-0.8, 0.8)]);
    if (random() < 0.12) top.push([x + 5, sag + random(6, 10)], [x + 8, sag]);
    bottom.unshift([x, breadth + sag / 2 + random(-0.8, 0.8)]);
    if (random() < 0.12) bottom.unshift([x + 9, breadth + sag / 2], [x + 4, breadth - random(4, 8)]);
  }
  return polygon([...top, [length, 0], [length, breadth], ...bottom]);
}

function roller(x: number, breadth: number, radius: number) {
  const band = (y: number) =>
    shape(`M${x - 22},${y}q22,6 44,0v11q-22,6 -44,0Z`, SLATE, { ...FLAT, ink: 1 }) +
    neon(`M${x - radius * 0.55},${y + 8}q${radius * 0.55},2 ${radius * 1.1},0`, CYAN, 1.8);
  const sheen = linearGradient(
    [
      [0, '#a8703f'],
      [0.3, '#efd49c'],
      [0.6, '#fff4d6'],
      [1, '#c8955a'],
    ],
    1,
    0,
  );
  const knob = (y: number) => shape(ellipse(x, y, radius * 0.58, 8), GOLD, DETAIL);
  return stack(
    knob(-15),
    knob(breadth + 10),
    shape(box(x - radius, -8, radius * 2, breadth + 11, 8), '#efd49c', {
      ...FLAT,
      ink: 2.4,
      inside: rect(x - radius, -10, radius * 2, breadth + 20, sheen) + band(14) + band(breadth - 26),
    }),
  );
}

/** Torn parchment between two rollers: at the sides, or at top and bottom when `hanging`. */
export function parchmentScroll(width: number, height: number, rollers: 'wide' | 'hanging'): string {
  const random = seededRandom(5);
  const hanging = rollers === 'hanging';
  const rollerRadius = hanging ? 15 : 19;
  const [length, breadth] = hanging ? [height, width] : [width, height];
  const sheet = tornSheet(random, length, breadth);
  const inside = stack(
    rect(
      0,
      0,
      length,
      breadth + 8,
      radialGradient(
        [
          [0.5, '#e0b070', 0],
          [1, '#c88c4c', 0.65],
        ],
        0.72,
      ),
    ),
    repeat(22, () =>
      fill(ellipse(random(0, length), random(0, breadth), random(14, 50), random(6, 18)), '#c89050', 0.06),
    ),
    repeat(120, () =>
      stroke(`M${random(0, length)},${random(0, breadth)}h${random(2, 9)}`, '#9a6a38', 1, 0.14),
    ),
    stroke(sheet, '#b87c40', 12, 0.25),
    rect(rollerRadius - 3, 0, 26, breadth, haze('#6a3a20', 0.4, 0, 1, 0)),
    rect(length - rollerRadius - 23, 0, 26, breadth, haze('#6a3a20', 0, 0.4, 1, 0)),
  );
  const drawing = stack(
    place(0, 7, fill(sheet, '#000', 0.4)),
    shape(sheet, CREAM, { ...FLAT, ink: 2.4, inside }),
    roller(0, breadth, rollerRadius),
    roller(length, breadth, rollerRadius),
  );
  return hanging ? place(width, 0, drawing, 90) : drawing;
}
