import { statSync } from 'node:fs';
import {
  checkBackup,
  kindOfFile,
  restoreBackup,
  saveBackup,
  type Summary,
  withSnapshot,
} from '../features/backup/index.ts';
import type { Config } from '../platform/config.ts';
import { DataFolderInUse, holdsDatabase } from '../platform/database/data-folder.ts';
import { openDatabase } from '../platform/database/open.ts';
import { causeOf, OperatorError } from '../platform/operator-error.ts';
import { systemClock } from '../platform/services.ts';

const ifInUse =
  ({ dataDir }: Config, advice: string) =>
  (error: unknown): never => {
    throw error instanceof DataFolderInUse
      ? new OperatorError(`The database in ${dataDir} is in use by a server. ${advice}`)
      : error;
  };

const described = ({ header, rowCount }: Summary): string =>
  `${rowCount.toLocaleString('en')} rows, as of ${header.createdAt}`;

async function refuseToOverwrite(path: string): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  if (existing.isDirectory()) throw new OperatorError(`${path} is a folder. Name a file in it.`);
  if (!['packed', 'unpacked'].includes(await kindOfFile(path)))
    throw new OperatorError(`${path} exists and is not a backup. Choose another name, or delete it.`);
}

/** It never migrates: a backup taken before an upgrade's first start is of the database as it was. */
export async function backup(config: Config, path: string): Promise<void> {
  if (!config.databaseUrl && !holdsDatabase(config.dataDir))
    throw new OperatorError(`There is no database in ${config.dataDir}. Set DATA_DIR or DATABASE_URL.`);
  try {
    await refuseToOverwrite(path);
    const db = await openDatabase(config).catch(
      ifInUse(config, 'Download a backup from Admin → Settings instead, or stop the server.'),
    );
    await withSnapshot(db, (snapshot) => saveBackup(snapshot, path, { now: systemClock.now() })).finally(() =>
      db.destroy(),
    );
  } catch (error) {
    throw error instanceof OperatorError
      ? error
      : new OperatorError(`Cannot back up to ${path} (${causeOf(error)}).`);
  }
  console.log(`Saved ${path}: ${described(await checkBackup(path))}.`);
}

export async function restore(
  config: Config,
  path: string,
  { replace = false, check = false }: { replace?: boolean; check?: boolean },
): Promise<void> {
  if (check) return console.log(`${path} is whole: ${described(await checkBackup(path))}.`);
  const restored = await restoreBackup(config, path, { replace, now: systemClock.now() }).catch(
    ifInUse(config, 'Stop it, then restore.'),
  );
  if (restored.savedAs) console.log(`What was there before is saved in ${restored.savedAs}.`);
  console.log(`Restored ${path}: ${described(restored)}.`);
  if (restored.leftOut.length > 0)
    console.log(`Left out, since they are not the game's: ${restored.leftOut.join(', ')}.`);
}
