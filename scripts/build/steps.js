import { cpSync } from 'node:fs';
import { at } from '../project.js';
import { runNode, TO_STDERR, TOOLS } from '../tools.js';
import { compress } from './compress.js';
import { filesIn } from './files.js';

/** @typedef {{ name: string, inputs: string[], outputs: string[], run: () => Promise<void> }} Step */

/** dist/ mirrors the source, so a path relative to a module works in both. @type {Step} */
export const SERVER = {
  name: 'server',
  inputs: ['api', 'rules', 'assets/starter', 'tsconfig.server.json'],
  outputs: ['dist/api', 'dist/rules', 'dist/assets'],
  async run() {
    await runNode('Could not build the server.', [TOOLS.tsc, '-p', 'tsconfig.server.json'], {
      stdio: TO_STDERR,
    });
    for (const file of ['api', 'assets/starter'].flatMap(filesIn))
      if (!file.endsWith('.ts')) cpSync(at(file), at(`dist/${file}`));
  },
};

/** @type {Step} */
export const ART = {
  name: 'art',
  inputs: [
    'assets/art',
    'assets/bake',
    'game/text/common.ts',
    'game/stage/cast.ts',
    'game/stage/baked-format.ts',
    'game/stage/crowd/layers.ts',
    'game/stage/raid/baked.ts',
    'rules/battle/looks.ts',
  ],
  outputs: ['assets/baked'],
  run: () => runNode('Could not bake the art.', [TOOLS.tsx, 'assets/bake/main.ts'], { stdio: TO_STDERR }),
};

/** Comes after ART. @type {Step} */
export const GAME = {
  name: 'game',
  inputs: ['game', 'rules', 'assets/baked', 'vite.config.ts', 'scripts/build/list-downloads.js'],
  outputs: ['dist/public'],
  async run() {
    await runNode('Could not build the game.', [TOOLS.vite, 'build', '--logLevel', 'warn'], {
      stdio: TO_STDERR,
      env: { ...process.env, NODE_ENV: 'production' },
    });
    await compress('dist/public');
  },
};
