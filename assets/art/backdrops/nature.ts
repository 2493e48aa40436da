import {
  type Point,
  type Random,
  box,
  brush,
  clip,
  each,
  ellipse,
  fade,
  fill,
  place,
  polygon,
  repeat,
  taper,
} from '../kit/index.ts';

/** Path of a ragged pine tree. */
export const pine = (random: Random, x: number, y: number, height: number): string => {
  const left: Point[] = [];
  const right: Point[] = [];
  for (let i = 1; i <= 6; i++) {
    const reach = height * 0.042 * i * random(0.85, 1.15),
      tierY = y - height + (height * i) / 6.4;
    left.push([x - reach, tierY + random(0, 2)], [x - reach * 0.45, tierY - height * 0.02]);
    right.unshift([x + reach * 0.45, tierY - height * 0.02], [x + reach, tierY + random(0, 2)]);
  }
  return polygon([[x, y - height], ...left, [x - 2, y + 30], [x + 2, y + 30], ...right]);
};

/** A flat-bottomed cloud lit from below. */
export const cloud = (
  random: Random,
  x: number,
  y: number,
  width: number,
  color: string,
  underside: string,
  opacity: number,
): string => {
  const puffs = [taper(`${x - width * 0.7},${y},0 ${x},${y - 2},${width * 0.07} ${x + width * 0.7},${y},0`)];
  for (let i = 0; i < 7; i++) {
    const offset = (i - 3) / 3,
      radius = width * (0.13 - 0.075 * Math.abs(offset)) * random(0.75, 1.15);
    puffs.push(ellipse(x + offset * width * 0.38, y - radius * 0.25, radius * 1.35, radius * 0.8));
  }
  return fade(
    opacity,
    clip(
      box(x - width, y - width, 2 * width, width + 3, 0),
      each(puffs, (puff) => fill(puff, color)) +
        clip(
          puffs,
          brush(`${x - width * 0.6},${y + 2},0 ${x},${y + 2},13 ${x + width * 0.7},${y + 1},3`, underside) +
            brush(
              `${x - width * 0.3},${y - 11},0 ${x},${y - 10},3 ${x + width * 0.3},${y - 10},0`,
              underside,
              0.6,
            ),
        ),
    ),
  );
};

/** A mountain, lit on the side that faces the sun. */
export const peak = (x: number, y: number, width: number, color: string, litColor: string): string => {
  const base = 410,
    height = base - y,
    side = x < 660 ? 1 : -1,
    litEdge: Point[] = [
      [x + width * 0.16 * side, y + height * 0.2],
      [x + width * 0.26 * side, y + height * 0.23],
      [x + width * 0.5 * side, y + height * 0.58],
      [x + width * side, base],
    ];
  return (
    fill(
      polygon([
        [x - width * side, base],
        [x - width * 0.48 * side, y + height * 0.45],
        [x - width * 0.34 * side, y + height * 0.42],
        [x, y],
        ...litEdge,
      ]),
      color,
    ) +
    fill(
      polygon([
        [x, y],
        ...litEdge,
        [x + width * 0.2 * side, base],
        [x + width * 0.02 * side, y + height * 0.56],
        [x + width * 0.12 * side, y + height * 0.44],
        [x - width * 0.03 * side, y + height * 0.24],
      ]),
      litColor,
    )
  );
};

/** A tuft of grass. */
export const tuft = (random: Random, x: number, y: number, scale: number, color: string): string =>
  repeat(6, (i) => {
    const lean = (i - 2.5) * random(3, 6) * scale,
      height = random(10, 22) * scale;
    return brush(
      [
        [x + (i - 2.5) * 2 * scale, y, 3.6 * scale],
        [x + lean * 0.7, y - height * 0.6, 2.6 * scale],
        [x + lean * 1.5, y - height, 0],
      ],
      color,
    );
  });

/** A fern frond. */
export const fern = (x: number, y: number, scale: number, angle: number, color: string): string =>
  place(
    x,
    y,
    brush('0,0,4 8,-60,3 40,-116,0', color) +
      repeat(9, (i) => {
        const along = i / 9,
          stemX = 40 * along ** 2.2,
          stemY = -14 - along * 104,
          length = 38 * (1 - along * 0.78);
        return (
          brush(
            [
              [stemX, stemY, 2],
              [stemX - length * 0.55, stemY - length * 0.3, 10 - i * 0.6],
              [stemX - length * 0.9, stemY - length * 0.75, 0],
            ],
            color,
          ) +
          brush(
            [
              [stemX, stemY, 2],
              [stemX + length * 0.6, stemY - length * 0.05, 10 - i * 0.6],
              [stemX + length * 1.1, stemY - length * 0.2, 0],
            ],
            color,
          )
        );
      }),
    angle,
    scale,
  );

/** A mass of leaves. */
export const canopy = (
  random: Random,
  x: number,
  y: number,
  radiusX: number,
  radiusY: number,
  color: string,
  count = 60,
): string =>
  fill(ellipse(x, y, radiusX * 0.86, radiusY * 0.86), color) +
  repeat(count, (i) => {
    const angle = (i / count) * 6.283,
      reach = random(0.72, 1);
    return place(
      x + Math.cos(angle) * radiusX * reach,
      y + Math.sin(angle) * radiusY * reach,
      fill('M0,-6Q11,6 0,24Q-11,6 0,-6Z', color),
      random(-55, 55) - Math.cos(angle) * 40,
      +random(0.7, 1.25).toFixed(2),
    );
  });
