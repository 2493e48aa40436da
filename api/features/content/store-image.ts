import sharp from 'sharp';
import type { EntityManager } from 'typeorm';
import { ImageRow } from '../../entities/image.ts';
import { sha256 } from '../../platform/ids.ts';

const MAX_SIDE = 1280;

/** Stores a picture upright, no larger than a screen and with no metadata, and returns its id. */
export async function storeImage(manager: EntityManager, original: Buffer): Promise<string> {
  const webp = await sharp(original)
    .rotate()
    .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 88, smartSubsample: true })
    .toBuffer();
  const id = sha256(webp);
  await manager.createQueryBuilder().insert().into(ImageRow).values({ id, webp }).orIgnore().execute();
  return id;
}
