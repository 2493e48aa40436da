import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN = '/usr/lib/postgresql';
const execute = promisify(execFile);
const isRoot = process.getuid?.() === 0;

/** The folder of Postgres's server programs, which Debian keeps off PATH. */
export const POSTGRES_BIN = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : []).map((major) =>
    join(DEBIAN, major, 'bin'),
  ),
  ...(process.env.PATH ?? '').split(delimiter),
].find((folder) => existsSync(join(folder, 'initdb')));

/** Postgres refuses to run as root. */
function run(program, ...args) {
  const command = [
    ...(isRoot ? ['runuser', '-u', 'postgres', '--'] : []),
    join(POSTGRES_BIN, program),
    ...args,
  ];
  return execute(command[0], command.slice(1), { cwd: '/' });
}

/**
 * A Postgres server of the caller's own, on loopback, which goes with the sandbox. Only a benchmark needs `fsync`:
 * killing processes, and never the operating system, loses nothing without it.
 */
export async function throwAwayPostgres(sandbox, { fsync = false } = {}) {
  const folder = sandbox.folder();
  const [data, passwordFile, log] = ['data', 'password', 'log'].map((name) => join(folder, name));
  const password = randomUUID();
  writeFileSync(passwordFile, password);
  if (isRoot) await execute('chown', ['-R', 'postgres', folder]);
  const access = ['-U', 'postgres', '--auth=scram-sha-256', `--pwfile=${passwordFile}`];
  await run('initdb', '-D', data, '-E', 'UTF8', '--no-locale', '--no-sync', ...access);

  const { port, release } = await sandbox.holdPort();
  await release();
  const options = `-h 127.0.0.1 -p ${port} -k ${folder} -c fsync=${fsync}`;
  const start = () => run('pg_ctl', 'start', '-w', '-D', data, '-l', log, '-o', options);
  const stop = (mode) => run('pg_ctl', 'stop', '-w', '-D', data, '-m', mode);
  sandbox.onClose(() => existsSync(join(data, 'postmaster.pid')) && stop('immediate'));
  await start();
  return { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, password, start, stop };
}
