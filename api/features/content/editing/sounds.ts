import type { EntityManager } from 'typeorm';
import { tidy, transcriptFault } from '../../../../rules/questions/faults.ts';
import { MAX_SOUND_BYTES } from '../../../../rules/questions/sound.ts';
import type { QuestionInput, StoredSound } from '../../../generated/schema.ts';
import { Failure } from '../../../platform/errors.ts';
import type { Services } from '../../../platform/services.ts';
import { type Preparation, prepareSounds } from '../sounds/prepare-sounds.ts';
import { soundUrl } from '../sounds/sound-route.ts';
import { findSound, keepSound } from '../sounds/stored-sounds.ts';

/** Leaves room for the line breaks that some encoders add. */
const LONGEST_BASE64 = 1.4 * MAX_SOUND_BYTES;

export const soundView = (id: string): StoredSound => ({ id, url: soundUrl(id) });

export async function uploadSound({ db }: Services, base64: string): Promise<StoredSound> {
  if (base64.length > LONGEST_BASE64) throw new Failure('SOUND_TOO_LARGE', { field: 'sound' });
  const [sound] = (await prepareSounds([Buffer.from(base64, 'base64')])) as [Preparation];
  if ('fault' in sound) throw new Failure(sound.fault, { field: 'sound' });
  await keepSound(db.manager, sound);
  return soundView(sound.id);
}

/** A sound that is replaced or detached stays stored, since an open scroll may still play it. */
export async function soundColumns(
  manager: EntityManager,
  input: Pick<QuestionInput, 'soundId' | 'transcript'>,
): Promise<{ soundId: string | null; transcript: string | null }> {
  if (!input.soundId) return { soundId: null, transcript: null };
  if (!(await findSound(manager, input.soundId))) throw new Failure('NOT_FOUND', { field: 'soundId' });
  const transcript = tidy(input.transcript ?? '');
  const fault = transcriptFault(transcript);
  if (fault) throw new Failure(fault[0], { field: fault[1] });
  return { soundId: input.soundId, transcript };
}
