import assert from 'node:assert/strict';
import { Disk } from '../support/disk/disk.ts';
import { audit, healthOf, inspect } from './audit.ts';
import { ADMIN, Importer } from './imports.ts';
import { School } from './school.ts';

const MEGABYTE = 2 ** 20;
const FULL = /"level":"error".*The disk that holds DATA_DIR is full/g;

/** The disk fills during play, and once more before a stop and a start. */
export async function fullDisk(sandbox, { seed, fills, newDisk = () => new Disk(sandbox) }) {
  const disk = newDisk().copyIn(await sandbox.seededDatabase());
  const settings = { ...disk.settings, ...ADMIN };
  const [school, importer] = [new School(sandbox, seed), new Importer()];
  let server = await sandbox.serve(settings);
  school.urls = [server.url];
  school.admit(4);
  await importer.signIn(server);

  disk.leaveFree(500 * MEGABYTE);
  assert.equal((await importer.diskSpace()).isLow, true);
  disk.leaveFree(5_000 * MEGABYTE);
  assert.equal((await importer.diskSpace()).isLow, false);

  async function fill(refuses) {
    await school.playTurns(20);
    const refused = school.failedTries[503] ?? 0;
    disk.leaveFree(0, refuses);
    await importer.importBank();
    await school.until('requests to be told to try again', () => school.failedTries[503] > refused + 4);
    assert.equal(await healthOf(server), '503 disk full');
  }
  for (let done = 0; done < fills; done++) {
    await fill(done % 2 === 0 ? 'growth' : 'everything');
    disk.leaveFree(5_000 * MEGABYTE);
    await school.until('/healthz to recover', async () => (await healthOf(server)) === '200 ok');
  }

  await fill('everything');
  school.urls = [];
  const { code, stdout, stderr } = await server.stop('SIGTERM');
  assert.deepEqual({ code, stderr }, { code: 0, stderr: '' });
  assert.equal(stdout.match(FULL)?.length, fills + 1);
  assert.doesNotMatch(stdout, /A request failed/);
  const refusal = await sandbox.command([], settings).ended;
  assert.equal(refusal.code, 1);
  assert.match(refusal.stderr, /^The disk that holds .* is full\. [^\n]*\n$/);

  disk.leaveFree(5_000 * MEGABYTE);
  server = await sandbox.serve(settings);
  school.urls = [server.url];
  await school.playTurns(20);
  const figures = await school.finish();
  await server.stop('SIGTERM');
  return inspect(settings, async (db) => {
    await audit(db, school.ledger);
    return { fills: fills + 1, imports: await importer.audit(db), ...figures };
  });
}
