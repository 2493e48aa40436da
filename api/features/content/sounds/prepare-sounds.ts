import { MAX_SOUND_BYTES, type SoundFault, type SoundFormat } from '../../../../rules/questions/sound.ts';
import { sha256 } from '../../../platform/ids.ts';
import { apart } from '../../../platform/jobs/apart.ts';

export interface PreparedSound {
  id: string;
  format: SoundFormat;
  bytes: Buffer;
}

export type Preparation = PreparedSound | { fault: SoundFault };

export async function prepareJob({ files }: { files: { bytes: Buffer }[] }): Promise<{ all: Preparation[] }> {
  const { rewriteSound } = await import('./rewrite-sound.ts');
  const all: Preparation[] = [];
  for (const { bytes } of files) {
    const sound = await rewriteSound(bytes);
    all.push(typeof sound === 'string' ? { fault: sound } : { id: sha256(sound.bytes), ...sound });
  }
  return { all };
}

const fits = (bytes: Buffer): boolean => bytes.length <= MAX_SOUND_BYTES;

/**
 * Checks each file by its content and frees it of tags. A prepared one comes back unchanged. All go to one other
 * process, however small: a file's index can ask for any amount of memory.
 */
export async function prepareSounds(sources: Buffer[]): Promise<Preparation[]> {
  const files = sources.filter(fits).map((bytes) => ({ bytes }));
  const { all } = files.length > 0 ? await apart(import.meta.url, prepareJob, { files }) : { all: [] };
  return sources.map((bytes) => (fits(bytes) ? (all.shift() as Preparation) : { fault: 'SOUND_TOO_LARGE' }));
}
