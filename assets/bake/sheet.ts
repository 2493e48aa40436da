import type { SheetData } from '../../game/stage/baked-format.ts';
import { save, saveWebp } from './output.ts';
import { pack } from './pack.ts';
import { type Raster, blankPixels, copyPixels, toSharp } from './raster.ts';

/** Packs pictures into stage/<name>.webp, and describes them, with any `extra` data, in stage/<name>.json. */
export async function saveSheet(
  name: string,
  pictures: Record<string, Promise<Raster>>,
  extra: object = {},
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
  await saveWebp(`stage/${name}`, toSharp(sheet));
  await save(`stage/${name}.json`, JSON.stringify({ frames, ...extra }));
}
