import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bytesIn, MEGABYTE } from '../../../api/platform/database/disk.ts';
import { Connection } from '../load/connection.ts';
import { sized } from '../load/prepare.ts';
import { Pupil } from '../load/pupil.ts';

const SEGMENT_MEGABYTES = 16;
const CONNECTIONS = 10;

/** All the log that has ever been written, to within a segment: a segment's name is its number. */
function loggedMegabytes(logFolder) {
  const last = readdirSync(logFolder)
    .filter((name) => /^[0-9A-F]{24}$/.test(name))
    .sort()
    .at(-1);
  return (parseInt(last.slice(8, 16), 16) * 256 + parseInt(last.slice(16), 16)) * SEGMENT_MEGABYTES;
}

/** A lesson writes too little log to show, so the pupils then play with no time to think. */
export async function longRun(url, dataDir, accounts, key) {
  const [folder, logFolder] = ['postgres', 'postgres/pg_wal'].map((name) => join(dataDir, name));
  const [loggedBefore, bytesBefore] = [loggedMegabytes(logFolder), await bytesIn(folder)];
  const wanted = sized('BENCH_LOG_MEGABYTES', 96);
  let [logWrittenMegabytes, largestLog, largest, turns] = [0, 0, 0, 0];

  async function play(seat) {
    const connection = new Connection(url);
    const pupils = accounts
      .filter((_, index) => index % CONNECTIONS === seat)
      .map((account) => new Pupil(account, key, (...request) => connection.graphql(...request)));
    while (pupils.length > 0 && logWrittenMegabytes < wanted)
      for (const pupil of pupils) await (pupil.isPlaying ? (turns++, pupil.play()) : pupil.start());
    connection.close();
  }
  async function watch() {
    while (logWrittenMegabytes < wanted) {
      await sleep(250);
      logWrittenMegabytes = loggedMegabytes(logFolder) - loggedBefore;
      largestLog = Math.max(largestLog, await bytesIn(logFolder));
      largest = Math.max(largest, await bytesIn(folder));
    }
  }
  await Promise.all([watch(), ...Array.from({ length: CONNECTIONS }, (_, seat) => play(seat))]);
  return {
    furtherTurns: turns,
    logWrittenMegabytes,
    largestLogMegabytes: Math.round(largestLog / MEGABYTE),
    folderGrowthMegabytes: Math.round((largest - bytesBefore) / MEGABYTE),
  };
}
