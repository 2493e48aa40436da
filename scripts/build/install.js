import { existsSync, readFileSync } from 'node:fs';
import { at, Failure } from '../project.js';
import { runNode, TO_STDERR } from '../tools.js';

/** @typedef {{ version?: string, integrity?: string, optional?: boolean, os?: string[], cpu?: string[] }} Locked */

/** @param {string} file @returns {Record<string, Locked>} */
const packagesIn = (file) => JSON.parse(readFileSync(at(file), 'utf8')).packages;

/** @param {string[] | undefined} list a package's `os` or `cpu` @param {string} value */
const allows = (list, value) =>
  !list || list.includes(value) || list.some((entry) => entry.startsWith('!') && entry !== `!${value}`);

/**
 * Compares the lock file with npm's own record of what it installed. npm writes that last, so an interrupted
 * install has none, and one made by hand counts.
 */
export function isInstalled() {
  /** @type {Record<string, Locked>} */
  let installed;
  try {
    installed = packagesIn('node_modules/.package-lock.json');
  } catch {
    return false;
  }
  return Object.entries(packagesIn('package-lock.json')).every(([path, wanted]) => {
    const found = installed[path];
    if (!found) return path === '' || wanted.optional;
    const sameContent = found.version === wanted.version && found.integrity === wanted.integrity;
    // A checkout copied from another kind of computer has the wrong native packages.
    const runsHere = allows(found.os, process.platform) && allows(found.cpu, process.arch);
    return sameContent && runsHere && existsSync(at(path));
  });
}

export async function install() {
  const npm = process.env.npm_execpath;
  if (!npm?.endsWith('npm-cli.js')) throw new Failure('Packages are missing. Run "npm ci --include=dev".');
  console.error('Installing packages...');
  // Every native package ships prebuilt, so none needs its install script.
  const flags = ['--include=dev', '--include=optional', '--ignore-scripts', '--no-audit', '--loglevel=error'];
  await runNode('Could not install the packages. This step needs the internet.', [npm, 'ci', ...flags], {
    stdio: TO_STDERR,
  });
}
