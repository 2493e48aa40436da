import { prepare } from './build/prepare.js';
import { ART, GAME, SERVER } from './build/steps.js';
import { bench } from './commands/bench.js';
import { codegen, format, lint } from './commands/checks.js';
import { cli } from './commands/cli.js';
import { dev } from './commands/dev.js';
import { keepRelease } from './commands/keep-release.js';
import { faults } from './commands/faults.js';
import { prepareElsewhere, tryInstall } from './commands/package.js';
import { screenshots } from './commands/screenshots.js';
import { test } from './commands/test.js';
import { followNpm } from './follow-npm.js';
import { at, Failure } from './project.js';

/** @type {Record<string, (args: string[]) => Promise<void>>} */
const COMMANDS = {
  art: () => prepare([ART]),
  bench,
  build: () => prepare([SERVER, ART, GAME]),
  cli,
  codegen,
  'content:new': (args) => cli(['content', 'new', ...args, '--default-dir', at('api/migrations/content')]),
  dev,
  faults,
  format,
  'keep-release': keepRelease,
  lint,
  prepare: prepareElsewhere,
  screenshots,
  test,
  'try-install': tryInstall,
};

followNpm();
const [name = '', ...args] = process.argv.slice(2);
try {
  const command = COMMANDS[name];
  if (!command) throw new Failure(`Name one of these scripts: ${Object.keys(COMMANDS).join(', ')}.`);
  await command(args);
} catch (error) {
  console.error(error instanceof Failure ? error.message : error);
  process.exit(1);
}
