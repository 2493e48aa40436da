import { realpathSync } from 'node:fs';
import { prepare } from '../build/prepare.js';
import { ART, GAME, SERVER } from '../build/steps.js';
import { ROOT } from '../project.js';
import { runNode, TOOLS } from '../tools.js';

/**
 * npm's `prepare`, the only script that it runs before installing from a git URL. It also follows an install in a
 * checkout, which is left alone: there, each command builds what it needs.
 */
export async function prepareElsewhere() {
  const project = process.env.npm_config_local_prefix ?? ROOT;
  if (realpathSync(project) !== realpathSync(ROOT)) await prepare([SERVER, ART, GAME]);
}

/** @param {string[]} args `--git` to install from a git URL instead of a tarball */
export async function tryInstall(args) {
  if (!args.includes('--git')) await prepare([SERVER, ART, GAME]);
  await runNode('The installed command failed.', [TOOLS.tsx, 'tests/install/main.ts', ...args]);
}
