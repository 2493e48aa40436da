import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { withSnapshot } from '../../api/features/backup/snapshot.ts';
import { saveBackup } from '../../api/features/backup/write-backup.ts';
import { buildSchema } from '../../api/schema.ts';
import { startTestServer } from '../support/server.ts';
import { releaseFiles } from './releases.ts';
import { fillSmallSchool } from './small-school.ts';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
const files = releaseFiles(version);
const server = await startTestServer();
try {
  await fillSmallSchool(server);
  mkdirSync(join(files.backup, '..'), { recursive: true });
  await withSnapshot(server.db, (snapshot) =>
    saveBackup(snapshot, files.backup, { now: server.clock.now() }),
  );
  writeFileSync(files.schema, `${printSchema(lexicographicSortSchema(buildSchema()))}\n`);
  console.log(`Wrote ${files.backup}\nWrote ${files.schema}`);
} finally {
  await server.stop();
}
