import { existsSync } from 'node:fs';
import type { Logger } from 'pino';
import type { Config } from '../../platform/config.ts';
import { isEmbedded } from '../../platform/database/open.ts';
import { sha256 } from '../../platform/ids.ts';
import { causeOf, OperatorError } from '../../platform/operator-error.ts';
import type { Services } from '../../platform/services.ts';
import { schoolCalendar } from '../settings/index.ts';
import { readApplied } from './catalogue.ts';
import { readDiskSpace } from './disk-space.ts';
import { stampOf } from './format.ts';
import { writeLiveBackup } from './live-backup.ts';
import { pathOfPlace, type Place, shelve } from './shelf.ts';
import { withSnapshot } from './snapshot.ts';
import { writeBackup } from './write-backup.ts';

const CHECK_EVERY_MS = 3_600_000;

type Keeper = Pick<Services, 'db' | 'clock'>;

/** Backs the embedded database up if a schema or content migration is pending. */
export async function backUpBeforeMigrating(
  { db, clock }: Keeper,
  { dataDir, contentDir }: Pick<Config, 'dataDir' | 'contentDir'>,
): Promise<void> {
  if (!isEmbedded(db)) return;
  const schema = await readApplied(db.manager, 'schema_migrations');
  if (schema.length === 0) return;
  const applied = [...schema, ...(await readApplied(db.manager, 'content_migrations'))];
  // On demand: it loads the bank and sharp, which saving and restoring a backup do without.
  const { findScripts } = await import('../content-migrations/index.ts');
  const wanted = [...db.migrations, ...(await findScripts(contentDir))];
  if (wanted.every(({ name }) => applied.includes(name ?? ''))) return;

  // A migration that is blank or fails is pending at every start. Its backups replace each other, not older ones.
  const state = sha256(applied.join()).slice(0, 8);
  const now = clock.now();
  const place: Place = { dataDir, kind: 'before-migration', label: `${stampOf(now)}-${state}` };
  await withSnapshot(db, (snapshot) =>
    shelve(
      place,
      (file) => writeBackup(snapshot, file, { now }),
      (name) => name.includes(state),
    ),
  ).catch((error: unknown) => {
    throw new OperatorError(`Cannot back up before migrating, so nothing was migrated (${causeOf(error)}).`);
  });
}

/** Makes today's backup unless it exists. It never fails: play goes on, and the next check tries again. */
export async function backUpIfDue(
  { db, clock }: Keeper,
  dataDir: string,
  log: Logger,
  signal?: AbortSignal,
): Promise<void> {
  const now = clock.now();
  try {
    const label = (await schoolCalendar(db.manager)).dateAt(now);
    const place: Place = { dataDir, kind: 'daily', label };
    if (!existsSync(pathOfPlace(place)))
      await shelve(place, (file) => writeLiveBackup(db, file, { now, signal }));
  } catch (error) {
    if (!signal?.aborted) log.error({ err: error }, 'The daily backup failed');
  }
}

/** Checks now and every hour, on the embedded database. Returns the function that stops, dropping one half made. */
export function backUpDaily(keeper: Keeper, dataDir: string, log: Logger): () => Promise<void> {
  if (!isEmbedded(keeper.db)) return () => Promise.resolve();
  const stopping = new AbortController();
  async function check(): Promise<void> {
    await backUpIfDue(keeper, dataDir, log, stopping.signal);
    const space = await readDiskSpace(keeper.db).catch(() => null);
    if (space?.isLow) log.warn(space, 'The disk that holds DATA_DIR is nearly full');
  }
  let latest = check();
  const timer = setInterval(() => void (latest = latest.then(check)), CHECK_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    stopping.abort();
    return latest;
  };
}
