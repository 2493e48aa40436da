import { cpus } from 'node:os';
import { Sandbox } from '../support/process.ts';
import { boardsBenchmark } from './boards.ts';
import { clientBenchmark } from './client.ts';
import { floodBenchmark } from './flood/flood.ts';
import { growthBenchmark, marksBenchmark } from './growth.ts';
import { importBenchmark } from './import.ts';
import { learningBenchmark } from './learning.ts';
import { limitsBenchmark } from './limits.ts';
import { pasteBenchmark } from './paste.ts';
import { raceBenchmark } from './raid/race.ts';
import { raidBenchmark } from './raid/raid.ts';
import { reportsBenchmark } from './reports.ts';
import { schoolBenchmark } from './school/school.ts';
import { soundsBenchmark } from './sounds.ts';
import { staffBenchmark } from './staff.ts';
import { turnsBenchmark } from './turns/turns.ts';
import { upkeepBenchmark } from './upkeep.ts';

/** Each takes a Sandbox, and returns its figures by name. */
const BENCHMARKS = {
  import: importBenchmark,
  paste: pasteBenchmark,
  staff: staffBenchmark,
  client: clientBenchmark,
  learning: learningBenchmark,
  limits: limitsBenchmark,
  flood: floodBenchmark,
  reports: reportsBenchmark,
  growth: growthBenchmark,
  marks: marksBenchmark,
  boards: boardsBenchmark,
  turns: turnsBenchmark,
  school: schoolBenchmark,
  raid: raidBenchmark,
  race: raceBenchmark,
  upkeep: upkeepBenchmark,
  sounds: soundsBenchmark,
};

const args = process.argv.slice(2);
const asked = args.filter((arg) => arg !== '--json');
if (!asked.every((name) => Object.hasOwn(BENCHMARKS, name))) {
  console.error(`Usage: npm run bench -- [${Object.keys(BENCHMARKS).join(' | ')}] [--json]`);
  process.exit(1);
}

const results = {
  setup: {
    database: process.env.TEST_DATABASE_URL ? 'Postgres' : 'embedded (set TEST_DATABASE_URL for Postgres)',
    node: process.version,
    processors: `${cpus().length} × ${cpus()[0]?.model}`,
  },
};
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const sandbox = new Sandbox();
  results[name] = await BENCHMARKS[name](sandbox).finally(() => sandbox.close());
}

function print(figures, indent = '') {
  for (const [name, value] of Object.entries(figures)) {
    const isGroup = value?.constructor === Object;
    console.log(indent + (isGroup ? name : `${name.padEnd(24)}${value}`));
    if (isGroup) print(value, `${indent}  `);
  }
}

if (args.includes('--json')) console.log(JSON.stringify(asked.length === 1 ? results[asked[0]] : results));
else print(results);
