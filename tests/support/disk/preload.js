// Loaded into a server with --import, to put it on a disk that is slow, fills up or loses its power.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Platter } from './platter.js';

const {
  syncMs = 0,
  commitMs = 0,
  platterFolder,
  roomFile,
  skipsLogSyncs,
} = JSON.parse(process.env.TEST_DISK);
const platter = platterFolder && new Platter(platterFolder);
const paths = new Map();

function wrap(owner, name, replacement) {
  const original = owner[name];
  owner[name] = function (...args) {
    return replacement(original.bind(this), ...args);
  };
}

const probe = await fs.promises.open(process.execPath);
const FileHandle = Object.getPrototypeOf(probe);
await probe.close();

wrap(fs, 'openSync', (open, path, ...rest) => {
  const descriptor = open(path, ...rest);
  paths.set(descriptor, String(path));
  return descriptor;
});
wrap(fs.promises, 'open', async (open, path, ...rest) => {
  const handle = await open(path, ...rest);
  paths.set(handle.fd, String(path));
  return handle;
});

/** A sync covers what was written before it began, and counts only once it has ended. */
const beginSync = (descriptor) => platter?.begin(descriptor, paths.get(descriptor));

async function syncLater(descriptor, waitMs, sync) {
  const end = beginSync(descriptor);
  await Promise.all([waitMs > 0 && sleep(waitMs), platter || sync()]);
  end?.();
}

for (const name of ['fsync', 'fdatasync']) {
  const isSkipped = skipsLogSyncs && name === 'fdatasync';
  wrap(fs, `${name}Sync`, (sync, descriptor) => {
    if (isSkipped) return;
    const until = performance.now() + syncMs;
    if (platter) beginSync(descriptor)();
    else sync(descriptor);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, until - performance.now());
  });
  wrap(fs, name, (sync, descriptor, done) => {
    if (isSkipped) return done(null);
    syncLater(descriptor, syncMs + commitMs, () => promisify(sync)(descriptor)).then(() => done(null), done);
  });
}
const { sync } = FileHandle;
FileHandle.sync = function () {
  return syncLater(this.fd, syncMs, () => sync.call(this));
};

/** `{ freeBytes, refuses }`. A full disk refuses `growth`, or `everything` if it never overwrites in place. */
const room = () => (roomFile && fs.existsSync(roomFile) ? JSON.parse(fs.readFileSync(roomFile, 'utf8')) : {});

function needRoom(descriptor, end) {
  const { refuses } = room();
  const stats = refuses && fs.fstatSync(descriptor);
  if (refuses && stats.isFile() && (refuses === 'everything' || end > stats.size))
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
}

wrap(fs, 'writeSync', (write, descriptor, ...args) => {
  const [, , length, position] = args;
  if (typeof position === 'number') {
    needRoom(descriptor, position + length);
    platter?.noteChange(descriptor, position, position + length);
  }
  return write(descriptor, ...args);
});
wrap(fs, 'ftruncateSync', (truncate, descriptor, size) => {
  platter?.noteChange(descriptor, size, fs.fstatSync(descriptor).size);
  truncate(descriptor, size);
});
wrap(fs.promises, 'statfs', async (statfs, path) => {
  const stats = await statfs(path);
  return { ...stats, bavail: (room().freeBytes ?? stats.bavail * stats.bsize) / stats.bsize };
});

syncBuiltinESMExports();
