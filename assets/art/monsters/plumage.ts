import { darken, fill, place, repeat, round, shape, stroke } from '../kit/index.ts';

/** A feather from the origin to the right, its end dipped in `tip`. */
export function feather(length: number, width: number, color: string, tip?: string): string {
  const at = (along: number, across: number) => `${round(along * length)},${round(across * width)}`;
  const vane = `M0,0C${at(0.2, -0.5)} ${at(0.82, -0.8)} ${at(1, 0)}C${at(0.82, 0.7)} ${at(0.2, 0.5)} 0,0Z`;
  const dipped = tip ? fill(`M${at(0.72, -1)}L${at(0.84, 0)}L${at(0.72, 1)}H${length}V${-width}Z`, tip) : '';
  return shape(vane, color, {
    shade: width / 6,
    rim: 1.2,
    ink: 1.3,
    inside: dipped + stroke(`M0,0L${at(0.8, 0)}`, darken(color, 0.4), 1.4),
  });
}

type Root = readonly [x: number, y: number, angle: number, length: number];

/** A row of feathers, spread evenly from the one at the back to the one in front. */
export const fan = (count: number, back: Root, front: Root, draw: (length: number) => string): string =>
  repeat(count, (i) => {
    const along = (axis: 0 | 1 | 2 | 3) => back[axis] + ((front[axis] - back[axis]) * i) / (count - 1);
    return place(along(0), along(1), draw(round(along(3))), along(2));
  });
