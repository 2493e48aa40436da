import { availableParallelism } from 'node:os';
import type { Media } from '../../formats/shared/reading.ts';
import { Failure } from '../../platform/errors.ts';
import { sha256 } from '../../platform/ids.ts';
import type { Preparation } from '../content/index.ts';
import type { ImageFault } from './messages.ts';
import type { Report } from './progress.ts';

export interface PlannedImage {
  id: string;
  /** Null when the bytes are not a picture that can be used. */
  webp: Buffer | null;
  fault?: ImageFault;
}

// Never every core, nor more than half of Node's worker threads, which files and syncs need too.
const AT_ONCE = availableParallelism() > 2 ? 2 : 1;

const faultOf = ({ extensions: { reason } }: Failure): ImageFault =>
  reason === 'IMAGE_BLANK' || reason === 'IMAGE_FONT_MISSING' ? reason : 'IMAGE_UNREADABLE';

async function prepared(hash: string, bytes: Buffer): Promise<PlannedImage> {
  // Loaded on demand, since a dry run of a file with no images needs neither sharp nor TypeORM.
  const { prepareImage } = await import('../content/index.ts');
  try {
    return await prepareImage(bytes);
  } catch (error) {
    if (error instanceof Failure) return { id: hash, webp: null, fault: faultOf(error) };
    throw error;
  }
}

/** Converts each distinct picture once. */
export async function planImages(images: Media[], report?: Report): Promise<Map<Media, PlannedImage>> {
  const hashes = new Map<Buffer, string>();
  const byHash = new Map<string, Promise<PlannedImage>>();
  const planned = new Map<Media, PlannedImage>();
  const queue = images.values();
  async function work(): Promise<void> {
    for (const image of queue) {
      report?.('IMAGES', planned.size, images.length);
      const hash = hashes.get(image.bytes) ?? sha256(image.bytes);
      hashes.set(image.bytes, hash);
      const result = byHash.get(hash) ?? prepared(hash, image.bytes);
      byHash.set(hash, result);
      planned.set(image, await result);
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return planned;
}

/** Checks each distinct sound once. Questions that share one have the same bytes. */
export async function planSounds(sounds: Media[]): Promise<Map<Buffer, Preparation | undefined>> {
  const files = [...new Set(sounds.map(({ bytes }) => bytes))];
  const prepared = files.length > 0 ? await (await import('../content/index.ts')).prepareSounds(files) : [];
  return new Map(files.map((bytes, at) => [bytes, prepared[at]]));
}
