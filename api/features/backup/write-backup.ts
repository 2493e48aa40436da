import { createHash, randomUUID } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { syncFolder } from '../../platform/database/disk.ts';
import { FORMAT, type Header, type TableStart, type Trailer, VERSION } from './format.ts';
import { rowsOf, type Snapshot } from './snapshot.ts';

export const OWNER_ONLY = 0o600;
export const DRAFT_EXTENSION = '.part';

export interface Writing {
  now: number;
  signal?: AbortSignal;
}

export interface Output {
  appendFile: (chunk: Buffer) => Promise<void>;
}

/** Writes a whole backup, or throws. */
export type Writer = (file: Output) => Promise<void>;

async function* linesOf(snapshot: Snapshot, { now, signal }: Writing): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const hashed = (line: string): string => (hash.update(`${line}\n`), `${line}\n`);
  const { migrations, tables, sequences } = snapshot;
  const createdAt = new Date(now).toISOString();
  yield hashed(JSON.stringify({ format: FORMAT, version: VERSION, createdAt, migrations } satisfies Header));
  const rows: Trailer['rows'] = {};
  for (const table of tables) {
    yield hashed(JSON.stringify({ table: table.name, columns: table.columns } satisfies TableStart));
    let count = 0;
    for await (const batch of rowsOf(snapshot, table)) {
      signal?.throwIfAborted();
      count += batch.length;
      yield hashed(batch.join('\n'));
    }
    rows[table.name] = count;
  }
  for (const sequence of sequences) yield hashed(JSON.stringify(sequence));
  yield `${JSON.stringify({ rows, sha256: hash.digest('hex') } satisfies Trailer)}\n`;
}

export async function writeBackup(snapshot: Snapshot, file: Output, writing: Writing): Promise<void> {
  await pipeline(linesOf(snapshot, writing), createGzip(), async (packed: AsyncIterable<Buffer>) => {
    for await (const chunk of packed) await file.appendFile(chunk);
  });
}

/** A whole backup on disk, which does not have its name yet. */
export interface Draft {
  /** Names it, and gives its path. */
  keep: () => Promise<string>;
  /** Does nothing once it is kept. */
  drop: () => Promise<void>;
}

/** Written aside and renamed, so that `path` is always either what it was or a whole backup. */
export async function draftBackup(path: string, write: Writer): Promise<Draft> {
  const aside = `${path}.${randomUUID().slice(0, 8)}${DRAFT_EXTENSION}`;
  const drop = (): Promise<void> => rm(aside, { force: true });
  async function keep(): Promise<string> {
    await rename(aside, path).finally(drop);
    await syncFolder(dirname(path));
    return path;
  }
  const file = await open(aside, 'wx', OWNER_ONLY);
  try {
    await write(file)
      .then(() => file.sync())
      .finally(() => file.close());
  } catch (error) {
    await drop();
    throw error;
  }
  return { keep, drop };
}

export const saveBackup = async (snapshot: Snapshot, path: string, writing: Writing): Promise<string> =>
  (await draftBackup(path, (file) => writeBackup(snapshot, file, writing))).keep();
