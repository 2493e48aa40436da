import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { at, Failure, ROOT } from './project.js';

// Run by path with this Node, because the shims in node_modules/.bin need a shell on Windows.
export const TOOLS = {
  codegen: at('node_modules/@graphql-codegen/cli/esm/bin.js'),
  depcruise: at('node_modules/dependency-cruiser/bin/dependency-cruise.mjs'),
  jest: at('node_modules/jest/bin/jest.js'),
  prettier: at('node_modules/prettier/bin/prettier.cjs'),
  tsc: at('node_modules/typescript/bin/tsc'),
  tsx: at('node_modules/tsx/dist/cli.mjs'),
  vite: at('node_modules/vite/bin/vite.js'),
};

/** Keeps stdout for the output of the command that the user asked for. @type {import('node:child_process').StdioOptions} */
export const TO_STDERR = ['ignore', 2, 2];

/**
 * Starts Node in the checkout. The child is stopped when this process exits.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export function startNode(args, options) {
  const child = spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit', ...options });
  const stop = () => child.kill();
  process.once('exit', stop);
  return child.once('exit', () => process.off('exit', stop));
}

/**
 * Runs Node to its end, and fails with `complaint` unless it succeeds.
 * @param {string} complaint
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 */
export async function runNode(complaint, args, options) {
  // A signal's default action would skip the exit handlers and leave the child running.
  const interrupt = () => process.exit(130);
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  try {
    const [code] = await once(startNode(args, options), 'exit');
    if (code !== 0) throw new Failure(complaint);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}
