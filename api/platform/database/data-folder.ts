import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { causeOf, OperatorError } from '../operator-error.ts';

export class DataFolderInUse extends OperatorError {}

function openLockFile(dataDir: string): number {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    return openSync(join(dataDir, 'lock'), 'a+');
  } catch (error) {
    throw new OperatorError(`Cannot write to the data folder ${dataDir} (${causeOf(error)}). Set DATA_DIR.`);
  }
}

/**
 * Two processes on one folder would corrupt it silently. The operating system holds this lock, so it goes with
 * a process that crashes. Returns the function that releases it.
 */
export function lockDataFolder(dataDir: string): () => void {
  const descriptor = openLockFile(dataDir);
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new DataFolderInUse(
    `The data folder ${dataDir} is in use by another Speed Mages. Stop that one, or set another DATA_DIR.`,
  );
}
