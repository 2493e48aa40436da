// The program that live-backup.ts starts: it opens a copy of the embedded database, and prints its backup.
import type { EntityManager } from 'typeorm';
import { databaseFolder } from '../../platform/database/data-folder.ts';
import { Engine } from '../../platform/database/engine.ts';
import { causeOf } from '../../platform/operator-error.ts';
import { withSnapshotIn } from './snapshot.ts';
import { writeBackup } from './write-backup.ts';

const [copy = '', now] = process.argv.slice(2);

const print = (chunk: Buffer): Promise<void> =>
  new Promise((resolve, reject) =>
    process.stdout.write(chunk, (error) => (error ? reject(error) : resolve())),
  );

try {
  const engine = await Engine.start(databaseFolder(copy), { isDisposable: true });
  const query = async (sql: string): Promise<unknown> =>
    ((await engine.query(sql)) as { rows: unknown }).rows;
  await query('BEGIN');
  await withSnapshotIn({ query } as EntityManager, (snapshot) =>
    writeBackup(snapshot, { appendFile: print }, { now: Number(now) }),
  );
  process.exit(0);
} catch (error) {
  console.error(causeOf(error));
  process.exit(1);
}
