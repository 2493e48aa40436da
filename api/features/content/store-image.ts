import sharp, { type Sharp } from 'sharp';
import type { EntityManager } from 'typeorm';
import { MAX_IMAGE_BYTES, MAX_IMAGE_PIXELS } from '../../../rules/content/limits.ts';
import { ImageRow } from '../../entities/image.ts';
import { Failure } from '../../platform/errors.ts';
import { sha256 } from '../../platform/ids.ts';
import { drawnSvg, isBlank } from './svg.ts';

const HEAD_BYTES = 64 * 1024;
const SVG = /^(\xef\xbb\xbf)?\s*(?=<).*?<svg[\s>]/s;
const SIGNATURES = [/^\x89PNG/, /^\xff\xd8\xff/, /^GIF8[79]a/, /^RIFF.{4}WEBP/s, SVG];

/** PNG, JPEG, GIF, WebP or SVG. Asked first, so that no other decoder ever sees an upload. */
function isKnownImage(bytes: Buffer): boolean {
  const head = bytes.toString('latin1', 0, HEAD_BYTES);
  return SIGNATURES.some((signature) => signature.test(head));
}

const isSvg = (bytes: Buffer): boolean => SVG.test(bytes.toString('latin1', 0, HEAD_BYTES));

const BARE_LAYOUTS = ['VP8 ', 'VP8X,ALPH,VP8 '];

/** Whether it is a WebP laid out like the stored ones: one lossy frame, its transparency and nothing else. */
function isBareWebp(bytes: Buffer): boolean {
  if (bytes.toString('latin1', 0, 4) !== 'RIFF') return false;
  const chunks: string[] = [];
  let at = 12;
  while (at + 8 <= bytes.length && chunks.length < 3) {
    chunks.push(bytes.toString('latin1', at, at + 4));
    const size = bytes.readUInt32LE(at + 4);
    at += 8 + size + (size % 2);
  }
  return at === bytes.length && BARE_LAYOUTS.includes(chunks.join());
}

const MAX_SIDE = 1280;
const MAX_SECONDS = 20;

export interface PreparedImage {
  id: string;
  webp: Buffer;
}

const encoded = (image: Sharp): Promise<Buffer> =>
  image.timeout({ seconds: MAX_SECONDS }).webp({ quality: 88, smartSubsample: true }).toBuffer();

async function toWebp(bytes: Buffer): Promise<Buffer> {
  if (isSvg(bytes)) {
    const webp = await encoded(await drawnSvg(bytes, MAX_SIDE));
    if (await isBlank(webp)) throw new Failure('IMAGE_BLANK');
    return webp;
  }
  const { width, height } = await sharp(bytes, { limitInputPixels: false }).metadata();
  if (width * height > MAX_IMAGE_PIXELS) throw new Failure('IMAGE_TOO_LARGE');
  const image = sharp(bytes, { failOn: 'error' }).timeout({ seconds: MAX_SECONDS });
  if (Math.max(width, height) <= MAX_SIDE && isBareWebp(bytes)) {
    // Encoding it again would blur it and change its id. Decoding shows that it is whole.
    await image.raw().toBuffer();
    return bytes;
  }
  return encoded(image.rotate().resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true }));
}

/** Makes a picture upright, no larger than a screen and free of metadata. Its own result comes back unchanged. */
export async function prepareImage(bytes: Buffer): Promise<PreparedImage> {
  if (bytes.length > MAX_IMAGE_BYTES) throw new Failure('IMAGE_TOO_LARGE');
  if (!isKnownImage(bytes)) throw new Failure('IMAGE_UNREADABLE');
  const webp = await toWebp(bytes).catch((error: unknown) => {
    throw error instanceof Failure ? error : new Failure('IMAGE_UNREADABLE');
  });
  return { id: sha256(webp), webp };
}

/** One that is already stored counts as fresh again, so that the clean-up leaves it. */
export async function keepImages(manager: EntityManager, images: PreparedImage[]): Promise<void> {
  await manager
    .createQueryBuilder()
    .insert()
    .into(ImageRow)
    .values(images)
    .orUpdate(['unused_since'], ['id'])
    .execute();
}

/** Returns the picture's id. */
export async function storeImage(manager: EntityManager, bytes: Buffer): Promise<string> {
  const image = await prepareImage(bytes);
  await keepImages(manager, [image]);
  return image.id;
}
