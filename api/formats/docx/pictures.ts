import { posix } from 'node:path';
import type { Archive } from '../shared/archive.ts';
import type { ImageLink } from '../shared/rich-text.ts';
import type { Picture } from './drawings.ts';

const MAX_PIXELS = 50_000_000;
const MAX_SIDE = 2_000;

/** Word keeps the whole file, and what was cropped away is often the answer. Null if it cannot be redrawn. */
async function asShown(bytes: Buffer, picture: Picture, archive: Archive): Promise<Buffer | null> {
  const { crop, degrees, flipsAcross, flipsDown } = picture;
  if (![...Object.values(crop), degrees, flipsAcross, flipsDown].some(Boolean)) return bytes;
  // Only photographs and bitmaps: a drawing in SVG has its own guards, which are the bank's.
  if (!/^(\x89PNG|\xff\xd8|GIF8|RIFF)/.test(bytes.toString('latin1', 0, 4))) return null;
  const { default: sharp } = await import('sharp');
  const image = sharp(bytes, { limitInputPixels: MAX_PIXELS, autoOrient: true });
  const size = await image.metadata().catch(() => null);
  if (!size) return null;
  const { width, height } = size.autoOrient;
  archive.spend((width * height) / 4);
  const [left, top] = [Math.round(width * crop.left), Math.round(height * crop.top)];
  const kept = {
    width: Math.round(width * (1 - crop.right)) - left,
    height: Math.round(height * (1 - crop.bottom)) - top,
  };
  try {
    // Within one pipeline sharp turns before it crops.
    const cropped = await image
      .extract({ left, top, ...kept })
      .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
      .png({ compressionLevel: 0 })
      .toBuffer();
    const turned = sharp(cropped).flop(flipsAcross).flip(flipsDown).rotate(degrees, { background: 'white' });
    return await turned.webp({ quality: 95, effort: 0 }).toBuffer();
  } catch {
    return null;
  }
}

/** Gives each picture as the page shows it, with no bytes if it is only linked to: nothing is ever fetched. */
export function pictureReader(archive: Archive): (picture: Picture) => Promise<ImageLink | null> {
  const drawn = new Map<string, Buffer | null | undefined>();
  return async (picture) => {
    const key = JSON.stringify({ ...picture, alt: '' });
    if (!drawn.has(key)) {
      const file = archive.bytes(picture.path);
      drawn.set(key, file && (await asShown(file, picture, archive)));
    }
    const bytes = drawn.get(key);
    return bytes === null ? null : { source: posix.basename(picture.path), alt: picture.alt, bytes };
  };
}
