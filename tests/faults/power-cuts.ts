import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkBackup } from '../../api/features/backup/read-backup.ts';
import { pick, shuffle } from '../../rules/random.ts';
import { Disk } from '../support/disk/disk.ts';
import { seededRandom } from '../support/seeded.ts';
import { audit, inspect } from './audit.ts';
import { ADMIN, Importer } from './imports.ts';
import { STAGES } from './kills.ts';
import { School } from './school.ts';
import { starterContent, untouchedContent } from './starter.ts';

/** How much of what is not synced outlasts a cut. Some of it is the harder case, since it comes in no order. */
const LUCKY_SHARES = [0, 0.5];

const lastSegment = ({ dataDir }) =>
  readdirSync(join(dataDir, 'postgres/pg_wal'))
    .filter((name) => /^[0-9A-F]{24}$/.test(name))
    .sort()
    .at(-1);

/** One school on a disk of its own, from its first start to its audit. */
class Site {
  importer = new Importer();

  constructor(sandbox, disk, seed, random) {
    Object.assign(this, { sandbox, disk, random, school: new School(sandbox, seed) });
  }

  async start() {
    this.server = await this.sandbox.serve({ ...this.disk.settings, ...ADMIN });
    this.school.urls = [this.server.url];
  }

  async cut(signal = 'SIGKILL', share = pick(LUCKY_SHARES, this.random)) {
    this.school.urls = [];
    const { code, stdout, stderr } = await this.server.stop(signal);
    assert.equal(code, signal === 'SIGKILL' ? null : 0, stderr);
    assert.doesNotMatch(stdout, /"level":"error"/);
    await this.disk.cutPower(share, this.random);
    const shelf = join(this.disk.dataDir, 'backups');
    for (const name of existsSync(shelf) ? readdirSync(shelf) : [])
      if (name.endsWith('.backup')) await checkBackup(join(shelf, name));
  }

  async audit(starter) {
    await this.school.playTurns(10);
    const figures = await this.school.finish();
    await this.cut('SIGKILL', 0);
    return inspect(this.disk.settings, async (db) => {
      await audit(db, this.school.ledger);
      const imports = await this.importer.audit(db);
      assert.deepEqual(await starterContent(db), starter);
      return { imports, ...figures };
    });
  }
}

/** Each cuts the power of a school whose server is running. */
const MOMENTS = {
  async playing(site) {
    // So that some cuts meet a registration.
    site.school.admit(1, 6);
    await sleep(site.random() * 600);
    await site.cut();
  },
  'after a clean stop': (site) => site.cut('SIGTERM'),
  async importing(site) {
    await site.importer.signIn(site.server);
    site.importMs ??= await site.importer.importBank();
    const importing = site.importer.importBank();
    await Promise.race([importing, sleep((0.3 + 0.7 * site.random()) * site.importMs)]);
    await site.cut();
    await importing;
  },
  /** A new segment of the log sets one off, and it then syncs some fifty files. */
  async checkpointing(site) {
    await site.importer.signIn(site.server);
    const before = lastSegment(site.disk);
    const isDue = () => lastSegment(site.disk) !== before;
    const filling = (async () => {
      while (!isDue()) await site.importer.importBank();
    })();
    await site.school.until('a new segment of the log', isDue);
    await sleep(site.random() * 1_500);
    await Promise.all([filling, site.server.stop('SIGKILL')]);
    await site.cut();
  },
};

/** A tenth of the cuts come at each moment, and the rest in play. Only the last school goes beyond its first start. */
export async function powerCuts(sandbox, { seed, cuts: total, newDisk = () => new Disk(sandbox) }) {
  const random = seededRandom(`power ${seed}`);
  const cutWhile = {};
  const count = (what) => (cutWhile[what] = (cutWhile[what] ?? 0) + 1);
  const share = Math.max(1, Math.floor(total / 10));
  const starter = await untouchedContent(sandbox);

  let site;
  for (let left = share; left > 0; left--) {
    await site?.audit(starter);
    site = new Site(sandbox, newDisk(), seed, random);
    if (left > 1) {
      const { line, withinMs } = pick(STAGES, random);
      site.server = sandbox.command([], { ...site.disk.settings, LOG_LEVEL: 'debug' });
      await site.server.printed(new RegExp(line));
      await sleep(random() * 2 * withinMs());
      await site.cut();
      count('in the first start');
      left--;
    }
    await site.start();
    site.school.admit(4);
    await site.school.playTurns(1);
    await site.cut('SIGKILL', 0);
    count('just after the first start');
    await site.start();
  }

  const special = ['after a clean stop', 'importing', 'checkpointing'].flatMap((moment) =>
    Array(share).fill(moment),
  );
  const moments = Array.from({ length: total - share }, (_, index) => special[index] ?? 'playing');
  for (const moment of shuffle(moments, random)) {
    await site.school.playTurns(5 + random() * 20);
    await MOMENTS[moment](site);
    count(moment);
    await site.start();
  }
  return { cutWhile, ...(await site.audit(starter)) };
}

/** The last cut alone, on a database that has had its first start. */
export async function onePowerCut(sandbox, disk) {
  const site = new Site(sandbox, disk.copyIn(await sandbox.seededDatabase()), 1, seededRandom('power'));
  await site.start();
  site.school.admit(4);
  return site.audit(await untouchedContent(sandbox));
}
