import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { copyTemplate } from './database.ts';
import { SHORT_PROCESS } from './runner/flags.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

// The tester's own settings must never point a test at a real database.
const SETTINGS = {
  HOST: '127.0.0.1',
  PORT: '0',
  DATABASE_URL: '',
  CONTENT_DIR: '',
  PUBLIC_URL: '',
  TRUST_PROXY: '',
  TLS_CERT: '',
  TLS_KEY: '',
  LOG_LEVEL: '',
  ADMIN_NAME: '',
  ADMIN_PASSWORD: '',
};

// Benchmarks and the full fault suite run the command as a school does.
const NODE_FLAGS = 'expect' in globalThis ? SHORT_PROCESS : [];

async function administer(sql) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** Real processes, with the folders, ports and databases that they use. `close` removes them all. */
export class Sandbox {
  #cleanups = [];

  onClose(cleanup) {
    this.#cleanups.push(cleanup);
  }

  folder() {
    const folder = mkdtempSync(join(tmpdir(), 'speed-mages-process-'));
    this.#cleanups.push(() => rmSync(folder, { recursive: true, force: true }));
    return folder;
  }

  /** The settings for an empty database: on TEST_DATABASE_URL's server, or else embedded. */
  async database() {
    if (!process.env.TEST_DATABASE_URL) return { DATA_DIR: this.folder() };
    const name = `speed_mages_test_${randomUUID().replaceAll('-', '')}`;
    await administer(`CREATE DATABASE ${name} TEMPLATE template0 ENCODING 'UTF8'`);
    this.#cleanups.push(() => administer(`DROP DATABASE ${name} WITH (FORCE)`));
    const url = new URL(process.env.TEST_DATABASE_URL);
    url.pathname = name;
    return { DATABASE_URL: url.href };
  }

  /** The settings for one that has had its first start, which is much quicker to get. */
  async seededDatabase() {
    const { config, drop } = await copyTemplate();
    this.#cleanups.push(drop);
    return config.dataDir ? { DATA_DIR: config.dataDir } : { DATABASE_URL: config.databaseUrl };
  }

  async holdPort() {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const release = () => new Promise((closed) => server.close(closed));
    this.#cleanups.push(release);
    return { port: server.address().port, release };
  }

  /** Starts Node. `ended` gives its exit code and all that it printed. */
  node(args, settings = {}, cwd = this.folder()) {
    const env = { ...process.env, ...SETTINGS, DATA_DIR: this.folder(), ...settings };
    const child = spawn(process.execPath, args, { cwd, env });
    const output = { stdout: '', stderr: '' };
    for (const stream of ['stdout', 'stderr'])
      child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
    const ended = once(child, 'close').then(([code]) => ({ code, ...output }));
    const stop = (signal) => (child.kill(signal), ended);
    this.#cleanups.push(() => stop('SIGKILL'));
    const printed = (pattern) =>
      new Promise((resolve, reject) => {
        function look() {
          const found = output.stdout.match(pattern);
          if (!found) return;
          child.stdout.off('data', look);
          resolve(found);
        }
        child.stdout.on('data', look);
        look();
        ended.then(() => reject(new Error(`It ended without printing ${pattern}:\n${output.stderr}`)));
      });
    return { pid: child.pid, ended, stop, printed, stdin: child.stdin };
  }

  /** Starts the built `speed-mages` command. */
  command(args, settings) {
    return this.node([...NODE_FLAGS, join(ROOT, 'dist/api/main.js'), ...args], settings);
  }

  async serve(settings) {
    const server = this.command([], settings);
    const [, url] = await server.printed(/ready at (\S+)\n/);
    return { ...server, url };
  }

  async close() {
    for (const cleanup of this.#cleanups.splice(0).reverse()) await cleanup();
  }
}
