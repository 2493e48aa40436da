import {
  GOLD,
  type Knot,
  type Point,
  SMALL,
  brush,
  each,
  ellipse,
  fill,
  linearGradient,
  place,
  polar,
  polygon,
  seededRandom,
  shape,
  stack,
} from '../kit/index.ts';

const HEIGHT = 290;

// The funnel's centre and radius at a fraction of its height.
const level = (rise: number) => ({
  x: Math.sin(rise * 5.6) * -32 + rise * 14,
  y: -10 - rise * (HEIGHT - 30),
  radius: 12 + rise ** 1.6 * 104,
});

// A ribbon of wind going round the funnel between two angles; 0 to 180 is the near side.
function gust(rise: number, from: number, to: number, width: number, color: string, reach = 1) {
  const { x, y, radius } = level(rise);
  const spine = [0, 0.55, 0.9, 1, 0.8, 0.45, 0].map((swell, i): Knot => {
    const [across, depth] = polar(0, 0, radius * reach, from + ((to - from) * i) / 6);
    return [x + across, y + depth * 0.27 - across * 0.1, width * swell];
  });
  return brush(spine, color);
}

/** A whirlwind touching down on the origin, 290 tall. Each `spin`, from 0 to 2, is a frame of its turning. */
export function whirlwind(spin: number): string {
  const random = seededRandom(6 + spin);
  const levels = Array.from({ length: 21 }, (_, i) => level(i / 20));
  const wall = (side: number) =>
    levels.map(({ x, y, radius }): Point => [x + side * radius * 0.93, y - side * radius * 0.1]);
  const funnel = fill(
    polygon([...wall(-1), ...wall(1).reverse()]),
    linearGradient(
      [
        [0, '#14706c'],
        [0.6, '#3fd0a4'],
        [1, '#1a8a7c'],
      ],
      1,
      0,
    ),
    0.85,
  );
  const top = level(1);
  const mouth = place(top.x, top.y, fill(ellipse(0, 0, top.radius * 0.94, 29), '#125a60'), -6);
  const farGusts = gust(1, 150, 390, 11, '#9ff5d0') + gust(1, 200, 460, 6, '#3fd0a4', 0.6);
  const nearGusts = each(
    [
      [0.06, -30, 200, 9],
      [0.15, 10, 230, 13],
      [0.27, -50, 150, 16],
      [0.34, 70, 215, 8],
      [0.45, -20, 200, 20],
      [0.55, -55, 95, 10],
      [0.64, 30, 230, 23],
      [0.75, -40, 130, 13],
      [0.84, 50, 215, 18],
      [0.92, -30, 90, 9],
      [1, -20, 215, 16],
    ],
    ([rise, from, to, width], i) => {
      const turn = (((spin + i) % 3) - 1) * 38;
      return (
        gust(rise - 0.02, from + turn, to + turn, width + 2, '#17806f', 1.1) +
        gust(rise, from + turn, to + turn, width, i % 2 ? '#8ff0c8' : '#eafff4', 1.12)
      );
    },
  );
  const strays =
    gust(0.3, -70, 150, 4, '#e8fff4', 2.3) +
    gust(0.58, 40, 250, 5, '#e8fff4', 1.75) +
    gust(0.8, -70, 110, 4, '#e8fff4', 1.45);
  const dust = each(
    [
      [-52, -8, 14],
      [-30, -12, 19],
      [30, -11, 18],
      [54, -6, 12],
      [0, -4, 16],
      [-74, -4, 7],
      [76, -12, 5],
    ],
    ([x, y, radius]) =>
      shape(ellipse(x, y, radius, radius * 0.8), '#c8f0dc', { shade: 4, ink: 0, shadeColor: '#17806f' }),
  );
  const debris = each(
    [
      [-104, -150],
      [112, -120],
      [-72, -76],
      [142, -214],
      [-128, -236],
      [70, -58],
    ],
    ([x, y], i) =>
      place(
        spin === 1 ? -x : x,
        y - spin * 12,
        shape('M0,-11Q11,0 0,12Q-11,0 0,-11Z', i % 2 ? '#8fd04a' : GOLD, SMALL),
        random(0, 180),
      ),
  );
  return stack(funnel, mouth, farGusts, nearGusts, strays, dust, debris);
}
