import { closeSync, existsSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { causeOf, OperatorError } from '../operator-error.ts';
import { makeFolder } from './disk.ts';

export class DataFolderInUse extends OperatorError {}

export const databaseFolder = (dataDir: string): string => join(dataDir, 'postgres');
export const backupsFolder = (dataDir: string): string => join(dataDir, 'backups');

/** An empty folder is no database: PGlite would make one in it. */
export const holdsDatabase = (dataDir: string): boolean =>
  existsSync(join(databaseFolder(dataDir), 'PG_VERSION'));

async function openLockFile(dataDir: string): Promise<number> {
  try {
    await makeFolder(dataDir);
    return openSync(join(dataDir, 'lock'), 'a+');
  } catch (error) {
    throw new OperatorError(`Cannot write to the data folder ${dataDir} (${causeOf(error)}). Set DATA_DIR.`);
  }
}

/**
 * Two processes on one folder would corrupt it silently. The operating system holds this lock, so it goes with
 * a process that crashes. Returns the function that releases it.
 */
export async function lockDataFolder(dataDir: string): Promise<() => void> {
  const descriptor = await openLockFile(dataDir);
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new DataFolderInUse(
    `The data folder ${dataDir} is in use by another Speed Mages. Stop that one, or set another DATA_DIR.`,
  );
}
