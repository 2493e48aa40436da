import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { at } from '../project.js';
import { fingerprint } from './files.js';
import { install, isInstalled } from './install.js';
import { exclusively } from './lock.js';

/** @typedef {import('./steps.js').Step} Step */

/** @param {Step} step */
const stampOf = ({ name }) => at(`.cache/${name}.stamp`);

/** @param {Step} step */
const sourceOf = ({ inputs }) =>
  fingerprint([...inputs, 'package-lock.json', 'tsconfig.json', 'scripts/build']);

/** The stamp covers the output too, so a deleted or half-written build is stale. @param {Step} step */
const isCurrent = (step) =>
  existsSync(stampOf(step)) &&
  readFileSync(stampOf(step), 'utf8') === sourceOf(step) + fingerprint(step.outputs);

/** @param {Step} step */
async function build(step) {
  console.error(`Building the ${step.name}...`);
  // Read first, so that an edit made during the build leaves it stale.
  const source = sourceOf(step);
  for (const output of step.outputs) rmSync(at(output), { recursive: true, force: true });
  await step.run();
  writeFileSync(stampOf(step), source + fingerprint(step.outputs));
}

/**
 * Installs, then builds in order, whatever is missing or stale. When nothing is, it writes nothing.
 * @param {Step[]} steps
 */
export async function prepare(steps) {
  try {
    if (isInstalled() && steps.every(isCurrent)) return;
  } catch (error) {
    // Another process is rebuilding the files being read: look again under the lock.
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'ENOENT') throw error;
  }
  await exclusively(at('.cache/lock'), async () => {
    if (!isInstalled()) await install();
    for (const step of steps) if (!isCurrent(step)) await build(step);
  });
}
