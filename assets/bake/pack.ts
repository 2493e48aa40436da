interface Size {
  width: number;
  height: number;
}

/** Keeps neighbours from bleeding into each other when a sheet is drawn small. */
const GUTTER = 8;

const powerOfTwoFrom = (length: number) => 2 ** Math.ceil(Math.log2(length));

/** Lays boxes on shelves, tallest first. The sheet's sides are powers of two, which WebGL needs for mipmaps. */
export function pack<Box extends Size>(
  boxes: readonly Box[],
): Size & { placed: { box: Box; x: number; y: number }[] } {
  const area = boxes.reduce((sum, box) => sum + (box.width + GUTTER) * (box.height + GUTTER), 0);
  const width = powerOfTwoFrom(Math.max(Math.sqrt(area), ...boxes.map((box) => box.width + GUTTER)));
  const shelves: { y: number; used: number }[] = [];
  let height = 0;
  const placed = boxes
    .toSorted((a, b) => b.height - a.height)
    .map((box) => {
      let shelf = shelves.find(({ used }) => used + box.width + GUTTER <= width);
      if (!shelf) {
        shelf = { y: height, used: 0 };
        shelves.push(shelf);
        height += box.height + GUTTER;
      }
      const x = shelf.used;
      shelf.used += box.width + GUTTER;
      return { box, x: x + GUTTER / 2, y: shelf.y + GUTTER / 2 };
    });
  return { width, height: powerOfTwoFrom(height), placed };
}
