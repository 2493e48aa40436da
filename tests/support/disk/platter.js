import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';

// Taken before the preload wraps them.
const { openSync, writeSync, ftruncateSync } = fs;

const PAGE = 4096;
const SMALL_FILE = 16 * PAGE;

const keyOf = (stats) => `${stats.isDirectory() ? 'folder' : 'file'}-${stats.ino}`;
const contentOf = (path) => (fs.existsSync(path) ? fs.readFileSync(path) : Buffer.alloc(0));

/**
 * What has reached the disk, kept in a folder by inode: each file's bytes and each folder's entries as they were last
 * synced. As on ext4, XFS and NTFS, syncing a new file also keeps its name.
 */
export class Platter {
  /** For each file that this process has synced, the stretches written since. */
  #changes = new Map();
  #underWay = new Map();

  constructor(folder) {
    this.folder = folder;
  }

  noteChange(descriptor, from, to) {
    this.#changes.get(keyOf(fs.fstatSync(descriptor)))?.push([from, to]);
  }

  /** Gives the function that ends the sync, and any begun before it on the same file. */
  begin(descriptor, path) {
    const stats = fs.fstatSync(descriptor);
    const key = keyOf(stats);
    const keep = stats.isDirectory() ? this.#readFolder(key, path) : this.#readFile(stats, path);
    const underWay = this.#underWay.get(key) ?? [];
    this.#underWay.set(key, underWay);
    underWay.push(keep);
    return () => underWay.splice(0, underWay.indexOf(keep) + 1).forEach((each) => each());
  }

  /** Takes everything under `path` to be on the disk. */
  keepAll(path) {
    const entries = this.#list(path);
    this.#keepEntries(keyOf(fs.statSync(path)), entries);
    for (const [name, key] of Object.entries(entries))
      if (key.startsWith('folder')) this.keepAll(join(path, name));
      else fs.copyFileSync(join(path, name), join(this.folder, key));
  }

  /** Builds in `to` what a power cut leaves of `path`. `isLucky` decides for each page or folder that is not synced. */
  recover(path, to, isLucky, key = keyOf(fs.statSync(path))) {
    fs.mkdirSync(to, { mode: 0o700 });
    const isThere = fs.existsSync(path) && keyOf(fs.statSync(path)) === key;
    const entries = isThere && isLucky() ? this.#list(path) : this.#entriesOf(key);
    for (const [name, inner] of Object.entries(entries))
      if (inner.startsWith('folder')) this.recover(join(path, name), join(to, name), isLucky, inner);
      else fs.writeFileSync(join(to, name), this.#recoverFile(inner, isLucky), { mode: 0o600 });
  }

  #recoverFile(key, isLucky) {
    const [synced, written] = [key, `${key}.link`].map((name) => contentOf(join(this.folder, name)));
    if (synced.equals(written)) return synced;
    const left = Buffer.alloc((isLucky() ? written : synced).length);
    synced.copy(left);
    for (let at = 0; at < Math.min(left.length, written.length); at += PAGE)
      if (isLucky()) written.copy(left, at, at, at + PAGE);
    return left;
  }

  /** The link keeps a deleted file's inode from being used again, and follows the file through a rename. */
  #link(path) {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    const link = stats?.isFile() && join(this.folder, `${keyOf(stats)}.link`);
    if (link && !fs.existsSync(link)) fs.linkSync(path, link);
    return stats && keyOf(stats);
  }

  #list(path) {
    const entries = fs.readdirSync(path).map((name) => [name, this.#link(join(path, name))]);
    return Object.fromEntries(entries.filter(([, key]) => key));
  }

  #entriesOf(key) {
    return JSON.parse(contentOf(join(this.folder, key)).toString() || '{}');
  }

  #keepEntries(key, entries) {
    fs.writeFileSync(join(this.folder, 'draft'), JSON.stringify(entries));
    fs.renameSync(join(this.folder, 'draft'), join(this.folder, key));
  }

  #readFolder(key, path) {
    const entries = this.#list(path);
    return () => this.#keepEntries(key, entries);
  }

  #readFile(stats, path) {
    const key = keyOf(stats);
    const isNamed = this.#link(path) === key;
    // It has been renamed since it was opened, or else deleted.
    if (!isNamed && fs.existsSync(dirname(path))) this.#list(dirname(path));
    const link = join(this.folder, `${key}.link`);
    if (!fs.existsSync(link)) return () => undefined;

    const stretches = (stats.size > SMALL_FILE && this.#changes.get(key)) || [[0, stats.size]];
    this.#changes.set(key, []);
    const source = openSync(link, 'r');
    const parts = stretches.map(([from, to]) => {
      const bytes = Buffer.alloc(Math.max(0, to - from));
      return { from, bytes: bytes.subarray(0, fs.readSync(source, bytes, 0, bytes.length, from)) };
    });
    fs.closeSync(source);

    return () => {
      const kept = openSync(join(this.folder, key), fs.constants.O_RDWR | fs.constants.O_CREAT);
      for (const { from, bytes } of parts) writeSync(kept, bytes, 0, bytes.length, from);
      ftruncateSync(kept, stats.size);
      fs.closeSync(kept);
      if (!isNamed || this.#link(path) !== key) return;
      const parent = keyOf(fs.statSync(dirname(path)));
      const entries = this.#entriesOf(parent);
      if (!Object.values(entries).includes(key))
        this.#keepEntries(parent, { ...entries, [basename(path)]: key });
    };
  }
}
