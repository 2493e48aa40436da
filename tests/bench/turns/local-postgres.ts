import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

function findPrograms() {
  const versions = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin'))
    : [];
  const initdb = [...(process.env.PATH ?? '').split(delimiter), ...versions]
    .map((folder) => join(folder, 'initdb'))
    .find((file) => existsSync(file));
  if (initdb) return dirname(realpathSync(initdb));
  throw new Error(
    'This benchmark needs Postgres. Put initdb on the PATH, or set TEST_DATABASE_URL to a server where it may create databases.',
  );
}

/** A Postgres with its default settings, in a folder of the sandbox. */
export async function startLocalPostgres(sandbox) {
  const programs = findPrograms();
  const folder = sandbox.folder();
  // Postgres refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] };
  const initial = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync'];
  execFileSync(join(programs, 'initdb'), initial, options);
  const { port, release } = await sandbox.holdPort();
  await release();
  const where = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
  const child = spawn(join(programs, 'postgres'), where, options);
  const ended = once(child, 'close');
  await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (text) => (log += text).includes('ready to accept connections') && resolve());
    ended.then(() => reject(new Error(`Postgres did not start:\n${log}`)), reject);
  });
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, stop: () => (child.kill('SIGINT'), ended) };
}
