import { type EntityManager, type EntityTarget, Equal, IsNull, Or } from 'typeorm';
import { MAX_TEXT_LENGTH } from '../../../../rules/questions/faults.ts';
import { ImageRow } from '../../../entities/image.ts';
import type { PhraseInput, StoredImage } from '../../../generated/schema.ts';
import { checkedText } from '../../../platform/checks.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { imageUrl } from '../image-route.ts';
import { storeImage } from '../store-image.ts';

export const imageView = (id: string): StoredImage => ({ id, url: imageUrl(id) });

export const uploadImage = async ({ db }: Services, base64: string): Promise<StoredImage> =>
  imageView(await storeImage(db.manager, Buffer.from(base64, 'base64')));

export async function checkStored(manager: EntityManager, field: string, id: string): Promise<void> {
  if (!/^[0-9a-f]+$/.test(id) || !(await manager.existsBy(ImageRow, { id })))
    throw new Failure('NOT_FOUND', { field });
}

interface Pictured {
  imageId: string | null;
  imageAlt: string | null;
}

/** A picture that is replaced or detached stays stored, since an open scroll may still show it. */
export async function imageColumns(
  manager: EntityManager,
  table: EntityTarget<Pictured>,
  { imageId, imageAlt }: Pick<PhraseInput, 'imageId' | 'imageAlt'>,
): Promise<Pictured> {
  if (!imageId) return { imageId: null, imageAlt: null };
  await checkStored(manager, 'imageId', imageId);
  if (imageAlt?.trim()) return { imageId, imageAlt: checkedText('imageAlt', imageAlt, MAX_TEXT_LENGTH) };
  // Whoever edits or duplicates what came from a file with no description is not made to write one.
  if (!(await manager.existsBy(table, { imageId, imageAlt: Or(Equal(''), IsNull()) })))
    throw new Failure('IMAGE_ALT_NEEDED');
  return { imageId, imageAlt: '' };
}
