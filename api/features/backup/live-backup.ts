import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { extname } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { DataSource } from 'typeorm';
import { MEGABYTE } from '../../platform/database/disk.ts';
import { embeddedOf } from '../../platform/database/open.ts';
import { withSnapshot } from './snapshot.ts';
import { type Output, writeBackup, type Writing } from './write-backup.ts';

/** Up to this size a snapshot holds the players for less time than a turn may wait, and needs no second process. */
const SMALL_BYTES = 3 * MEGABYTE;
const TABLES_SIZE = 'SELECT sum(pg_table_size(relid))::float8 AS bytes FROM pg_stat_user_tables';

const EXTENSION = extname(import.meta.url);
// Run from source, as in development, the program needs a TypeScript loader.
const PROGRAM = [
  ...(EXTENSION === '.ts' ? ['--import', 'tsx'] : []),
  fileURLToPath(new URL(`dump-process${EXTENSION}`, import.meta.url)),
];

async function dumpApart(copy: string, file: Output, { now, signal }: Writing): Promise<void> {
  const child = spawn(process.execPath, [...PROGRAM, copy, String(now)], {
    stdio: ['ignore', 'pipe', 'pipe'],
    signal,
  });
  const closed = new Promise((resolve) => child.on('error', () => undefined).on('close', resolve));
  try {
    await once(child, 'spawn');
    const complaint = text(child.stderr).catch(() => '');
    try {
      setPriority(Number(child.pid), constants.priority.PRIORITY_BELOW_NORMAL);
    } catch {
      // A sandbox may refuse even to lower it.
    }
    for await (const chunk of child.stdout) await file.appendFile(chunk as Buffer);
    if ((await closed) !== 0)
      throw new Error(`The backup's process failed (${(await complaint).trim() || child.signalCode}).`);
  } finally {
    child.kill();
    await closed;
  }
}

/** A backup that keeps no player waiting. The embedded database has one connection, so another process reads a copy. */
export async function writeLiveBackup(db: DataSource, file: Output, writing: Writing): Promise<void> {
  const embedded = embeddedOf(db);
  if (embedded && (await db.query<[{ bytes: number }]>(TABLES_SIZE))[0].bytes > SMALL_BYTES)
    return embedded.withCopy((copy) => dumpApart(copy, file, writing), writing.signal);
  return withSnapshot(db, (snapshot) => writeBackup(snapshot, file, writing));
}
