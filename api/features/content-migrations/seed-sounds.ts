import { readFile } from 'node:fs/promises';
import type { EntityManager } from 'typeorm';
import { SOUND_FAULTS } from '../../../rules/questions/sound.ts';
import { causeOf } from '../../platform/operator-error.ts';
import { keepSound, type Preparation, prepareSounds } from '../content/index.ts';
import type { DataFile } from './data-file.ts';
import { pathBeside } from './paths.ts';

/** Stores the sounds that a data file's questions name, and gives their ids by those names. */
export async function seedSounds(
  manager: EntityManager,
  file: string,
  questions: DataFile['questions'],
): Promise<Map<string, string>> {
  const keys = new Map(questions.flatMap(({ key, sound }) => (sound ? [[sound.file, key]] : [])));
  const unusable = (name: string, cause: string): Error =>
    new Error(`The sound "${name}" of "${keys.get(name)}" cannot be used: ${cause}`);
  const names = [...keys.keys()];
  const files: Buffer[] = [];
  for (const name of names)
    files.push(
      await readFile(pathBeside(file, name)).catch((error: unknown) => {
        throw unusable(name, causeOf(error));
      }),
    );
  const prepared = await prepareSounds(files);
  const ids = new Map<string, string>();
  for (const [index, name] of names.entries()) {
    const sound = prepared[index] as Preparation;
    if ('fault' in sound) throw unusable(name, SOUND_FAULTS[sound.fault].en);
    await keepSound(manager, sound);
    ids.set(name, sound.id);
  }
  return ids;
}
