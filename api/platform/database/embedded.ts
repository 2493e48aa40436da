import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite, types } from '@electric-sql/pglite';
import { causeOf, OperatorError } from '../operator-error.ts';
import { lockDataFolder } from './data-folder.ts';
import { pgliteDriver } from './pglite-driver.ts';
import { PLANNER_COSTS } from './planner.ts';

// Values arrive as pg gives them, so the rest of the server cannot tell the two databases apart.
const PARSERS = {
  [types.INT8]: (value: string): string => value,
  [types.BYTEA]: (value: string): Buffer => Buffer.from(value.slice(2), 'hex'),
};

/** A kill during creation leaves an unopenable folder, so it is made aside and renamed when whole. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

/** Opens the embedded database in `dataDir`, creating it if needed, as a driver for TypeORM. */
export async function openEmbedded(dataDir: string): Promise<object> {
  const unlock = lockDataFolder(dataDir);
  const folder = join(dataDir, 'postgres');
  try {
    if (!existsSync(folder)) await create(folder);
    const db = await PGlite.create(folder, { parsers: PARSERS });
    await db.exec(PLANNER_COSTS);
    return pgliteDriver(db, unlock);
  } catch (error) {
    unlock();
    throw new OperatorError(
      `Cannot open the embedded database in ${folder} (${causeOf(error)}). If it is damaged, move that folder away and restore a backup.`,
    );
  }
}
