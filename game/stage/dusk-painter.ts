import type { SheetFrame } from './baked-format.ts';

/** The scenery is drawn for a window this wide, with the road ending this far down. */
const DRAWN = { width: 1280, roadEnd: 486 };

/** Where vines hang, as fractions of the width. */
const VINES_AT = { wide: [0.05, 0.15, 0.84, 0.91], tall: [0.06, 0.9] };

export interface Dusk {
  width: number;
  height: number;
  roadEnd: number;
  academy: boolean;
}

/** The line that feet stand on. */
export const groundLine = (roadEnd: number): number => roadEnd * (462 / DRAWN.roadEnd);

function shadeEdges(context: CanvasRenderingContext2D, { width, height, roadEnd }: Dusk) {
  const depth = context.createLinearGradient(0, roadEnd, 0, Math.max(height, roadEnd + 160));
  depth.addColorStop(0, '#120a2800');
  depth.addColorStop(1, '#120a28d8');
  context.fillStyle = depth;
  context.fillRect(0, roadEnd, width, height - roadEnd);

  const vignette = context.createRadialGradient(0.5, 0.5, 0.45, 0.5, 0.5, 0.75);
  vignette.addColorStop(0, '#120a2800');
  vignette.addColorStop(1, '#120a288c');
  context.save();
  context.scale(width, height);
  context.fillStyle = vignette;
  context.fillRect(0, 0, 1, 1);
  context.restore();
}

/** Composes the battlefield, in CSS pixels. Land stretches to fill the width; the sun and academy keep their shape. */
export function paintDusk(
  context: CanvasRenderingContext2D,
  sheet: CanvasImageSource,
  frameOf: (name: string) => SheetFrame,
  dusk: Dusk,
): void {
  const { width, height, roadEnd } = dusk;
  const zoom = roadEnd / DRAWN.roadEnd;

  // The outermost pixels are left out, or they would blend with the sheet's gutter and show as seams.
  function draw(name: string, x: number, y: number, scaleX: number, scaleY = Math.abs(scaleX)) {
    const { cut, corner, density } = frameOf(name);
    const [left, top, across, down] = cut;
    context.save();
    context.transform(scaleX, 0, 0, scaleY, x, y);
    context.drawImage(
      sheet,
      left + 1,
      top + 1,
      across - 2,
      down - 2,
      ...corner,
      across / density,
      down / density,
    );
    context.restore();
  }
  const centred = (name: string, scaleX: number) =>
    draw(name, (width - DRAWN.width * scaleX) / 2, 0, scaleX, zoom);
  const stretch = Math.max(zoom, (width + 4) / DRAWN.width);

  context.fillStyle = '#2c2054';
  context.fillRect(0, 0, width, height);
  centred('sky', stretch);
  centred('sun', zoom);

  if (dusk.academy) centred('academy', zoom);
  centred('land', stretch);

  const wall = frameOf('wall');
  const wallScale = Math.max(1, width / DRAWN.width);
  for (let y = roadEnd; y < height; y += (wall.cut[3] / wall.density) * wallScale)
    draw('wall', 0, y, wallScale);
  for (const at of width > height ? VINES_AT.wide : VINES_AT.tall)
    draw('vine', at * width, roadEnd, at < 0.5 ? wallScale : -wallScale);

  if (width > height) {
    draw('tree-left', 0, 0, zoom);
    draw('tree-right', width, 0, zoom);
  }
  shadeEdges(context, dusk);
  const fernScale = Math.min(wallScale, (height - roadEnd) / 200);
  draw('fern', 10, height + 10, fernScale);
  draw('fern', width - 10, height + 10, -fernScale);
}
