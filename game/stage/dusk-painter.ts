import type { Easel, Painter } from './easel.ts';

/** The scenery is drawn for a window this wide, with the road ending this far down. */
export const DRAWN = { width: 1280, roadEnd: 486 };

/** Where vines hang, as fractions of the width. */
const VINES_AT = { wide: [0.05, 0.15, 0.84, 0.91], tall: [0.06, 0.9] };

/** The line that feet stand on. */
export const groundLine = (roadEnd: number): number => roadEnd * (462 / DRAWN.roadEnd);

/** Fills the window under the road, and returns the scale of its stones. */
export function paintWallBelow(easel: Easel, roadEnd: number): number {
  const [, wallHeight] = easel.sizeOf('wall');
  const scale = Math.max(1, easel.width / DRAWN.width);
  for (let y = roadEnd; y < easel.height; y += wallHeight * scale) easel.draw('wall', 0, y, scale);
  return scale;
}

/** Composes the battlefield, in CSS pixels. Land stretches to fill the width; the sun and academy keep their shape. */
function paintDusk(easel: Easel, roadEnd: number, academy: boolean) {
  const { context, width, height } = easel;
  const zoom = roadEnd / DRAWN.roadEnd;
  const centred = (name: string, scaleX: number) =>
    easel.draw(name, (width - DRAWN.width * scaleX) / 2, 0, scaleX, zoom);
  const stretch = Math.max(zoom, (width + 4) / DRAWN.width);

  context.fillStyle = '#2c2054';
  context.fillRect(0, 0, width, height);
  centred('sky', stretch);
  centred('sun', zoom);

  if (academy) centred('academy', zoom);
  centred('land', stretch);

  const wallScale = paintWallBelow(easel, roadEnd);
  for (const at of width > height ? VINES_AT.wide : VINES_AT.tall)
    easel.draw('vine', at * width, roadEnd, at < 0.5 ? wallScale : -wallScale);

  if (width > height) {
    easel.draw('tree-left', 0, 0, zoom);
    easel.draw('tree-right', width, 0, zoom);
  }
  easel.shadeBelow(roadEnd, Math.max(height, roadEnd + 160), '#120a28d8');
  easel.vignette();
  const fernScale = Math.min(wallScale, (height - roadEnd) / 200);
  easel.draw('fern', 10, height + 10, fernScale);
  easel.draw('fern', width - 10, height + 10, -fernScale);
}

export const duskPainter =
  (academy: boolean): Painter =>
  (easel, { floorY }) =>
    paintDusk(easel, floorY, academy);
