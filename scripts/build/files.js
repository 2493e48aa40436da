import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { at } from '../project.js';

/**
 * The files at or under a path of the checkout, in order. Hidden ones belong to editors and file managers.
 * @param {string} path
 * @returns {string[]}
 */
export function filesIn(path) {
  const found = statSync(at(path), { throwIfNoEntry: false });
  if (!found) return [];
  if (!found.isDirectory()) return [path];
  return readdirSync(at(path))
    .filter((name) => !name.startsWith('.'))
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/**
 * A hash of names and contents. Dates would not do: Git and archives change them freely.
 * @param {string[]} paths
 */
export function fingerprint(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) {
    const content = readFileSync(at(file));
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest('hex');
}
