import type { SheetData } from '../../game/stage/baked-format.ts';
import { save, saveWebp } from './output.ts';
import { pack } from './pack.ts';
import { type Raster, blankPixels, copyPixels, toSharp } from './raster.ts';

interface SheetOptions {
  extra?: object;
  /** Keeps every step of opacity, at some cost in size: a wide, still glow shows rings without it. */
  smoothGlows?: boolean;
}

/** Packs pictures into stage/<name>.webp, and describes them, with any `extra` data, in stage/<name>.json. */
export async function saveSheet(
  name: string,
  pictures: Record<string, Promise<Raster>>,
  { extra = {}, smoothGlows = false }: SheetOptions = {},
): Promise<void> {
  const rasters = await Promise.all(
    Object.entries(pictures).map(async ([frame, raster]) => ({ frame, ...(await raster) })),
  );
  const { width, height, placed } = pack(rasters);
  const sheet = blankPixels(width, height);
  const frames: SheetData['frames'] = {};
  for (const { box, x, y } of placed) {
    copyPixels(box, [0, 0, box.width, box.height], sheet, x, y);
    frames[box.frame] = { cut: [x, y, box.width, box.height], corner: box.corner, density: box.density };
  }
  await saveWebp(`stage/${name}`, toSharp(sheet), { smoothGlows });
  await save(`stage/${name}.json`, JSON.stringify({ frames, ...extra }));
}
