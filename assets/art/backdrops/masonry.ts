import {
  type Random,
  box,
  darken,
  fill,
  lighten,
  mix,
  place,
  polygon,
  ramp,
  rect,
  repeat,
  stroke,
} from '../kit/index.ts';

/** A castle tower with lit windows. */
export function tower(x: number, y: number, width: number, height: number, color: string): string {
  const half = width / 2;
  const walls = `M${-half},${height}V0h-3v-6h${width + 6}v6h-3V${height}Z`;
  const roof =
    `M${-half - 6},-5Q${-width * 0.15},${-width * 0.9} 0,${-width * 2.1}` +
    `Q${width * 0.15},${-width * 0.9} ${half + 6},-5Z`;
  const windows = repeat(Math.floor(height / 26), (i) =>
    fill(`M-2,${16 + i * 22}v-6q2,-4 4,0v6Z`, '#ffe9a0'),
  );
  return place(
    x,
    y - height,
    fill(walls, color) + fill(roof, color) + rect(half - 3, 0, 3, height, '#f0908a', 0.45) + windows,
  );
}

/** Rows of rounded stones filling an area, blending from the top colour to the bottom one. */
export function stoneWall(
  random: Random,
  top: number,
  width: number,
  height: number,
  topColor: string,
  bottomColor: string,
): string {
  const rows = Math.ceil(height / 47);
  return (
    rect(0, top, width, height, ramp(darken(topColor, 0.3), mix(bottomColor, '#0f0a22', 0.4))) +
    repeat(rows, (row) => {
      let stones = '';
      for (let x = -40 - (row % 4) * 23; x < width;) {
        const length = Math.round(random(70, 130));
        const y = top + 1 + row * 47;
        const color = mix(mix(topColor, bottomColor, row / rows), '#54387a', random(0, 0.16));
        stones +=
          fill(box(x, y, length - 4, 43, 7), color) +
          stroke(`M${x + 7},${y + 2}h${length - 20}`, lighten(color, 0.12), 2, 0.7);
        x += length;
      }
      return stones;
    })
  );
}

/** Flagstones in perspective across 1280px, lit around lightX. `rows` lists their heights. */
export function flagstones(
  random: Random,
  top: number,
  rows: number[],
  color: string,
  litColor: string,
  lightX = 620,
): string {
  const spread = (x: number, y: number) => 650 + (x - 650) * (1 + (y - top) / 170);
  const gap = darken(color, 0.45);
  let y = top;
  let stones = '';
  rows.forEach((height, row) => {
    for (let x = -260 + row * 31; x < 1400;) {
      const length = random(46, 84);
      const light = Math.max(0, 1 - Math.abs(spread(x, y) - lightX) / 720);
      const tone = mix(
        mix(color, litColor, light * light * 0.9 + light * 0.1),
        gap,
        random(0, 0.2) + row * 0.05,
      );
      const [left, right, bottom] = [x + 3, x + length - 3, y + height];
      const slab = polygon([
        [spread(left, y), y + 2],
        [spread(right, y), y + 2],
        [spread(right, bottom), bottom - 2],
        [spread(left, bottom), bottom - 2],
      ]);
      stones +=
        fill(slab, tone) +
        stroke(slab, tone, 2.5) +
        stroke(`M${spread(left, y)},${y + 1.5}H${spread(right, y)}`, lighten(tone, 0.35), 1.2, 0.7);
      if (random() < 0.25)
        stones += stroke(
          `M${spread(x + length * 0.4, y)},${y + 2}l5,${height * 0.3}l-6,${height * 0.2}l3,${height * 0.2}`,
          gap,
          1.2,
        );
      x += length;
    }
    y += height + 1;
  });
  return rect(0, top, 1280, y - top + 1, gap) + stones;
}
