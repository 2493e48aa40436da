import { openDatabase } from '../../../api/platform/database/open.ts';
import { keepOnlyChoices } from '../../support/database.ts';

/**
 * Runs `fill` on a new seeded database, and closes it for a server to open. Gives its `settings` and what `fill` gave.
 * The bank has only choices, which a Pupil answers at next to no cost to the process that makes the load.
 */
export async function preparedDatabase(sandbox, fill) {
  const settings = await sandbox.seededDatabase();
  const db = await openDatabase({ databaseUrl: settings.DATABASE_URL, dataDir: settings.DATA_DIR });
  try {
    await keepOnlyChoices(db);
    return { settings, ...(await fill(db)) };
  } finally {
    await db.destroy();
  }
}

/** A benchmark's size, which the environment may change. */
export function sized(name, usual) {
  const size = Number(process.env[name] || usual);
  if (!(size > 0)) throw new Error(`${name} must be a number above 0.`);
  return size;
}
