import { pathToFileURL } from 'node:url';
import { prepare } from '../build/prepare.js';
import { ART, GAME, SERVER } from '../build/steps.js';
import { at, returnToUserFolder } from '../project.js';

/**
 * Runs `speed-mages` in this process, so that signals reach the server.
 * @param {string[]} args
 */
export async function cli(args) {
  const serves = (args[0] ?? 'serve') === 'serve' && !args.includes('--help') && !args.includes('-h');
  await prepare(serves ? [SERVER, ART, GAME] : [SERVER]);
  returnToUserFolder();
  const main = at('dist/api/main.js');
  process.argv = [process.execPath, main, ...args];
  await import(pathToFileURL(main).href);
}
