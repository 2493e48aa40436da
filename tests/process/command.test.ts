import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterEach, expect, test } from '@jest/globals';
import { ROOT, Sandbox } from '../support/process.ts';

const sandbox = new Sandbox();
afterEach(() => sandbox.close());

async function expectRefusal(settings, line) {
  const { code, stdout, stderr } = await sandbox.command([], settings).ended;
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(line)]);
  return stderr;
}

test('--help names the commands and every setting', async () => {
  const { code, stdout } = await sandbox.command(['--help']).ended;
  expect(code).toBe(0);
  const settings = ['PORT', 'HOST', 'DATABASE_URL', 'DATA_DIR', 'CONTENT_DIR', 'TRUST_PROXY'];
  for (const word of ['serve', 'content', 'admin', 'ADMIN_NAME', 'ADMIN_PASSWORD', ...settings])
    expect(stdout).toMatch(new RegExp(`^  ${word} `, 'm'));
});

test('an unknown command is named, and nothing starts', async () => {
  const DATA_DIR = sandbox.folder();
  const { code, stderr } = await sandbox.command(['srve'], { DATA_DIR }).ended;
  expect(code).toBe(1);
  expect(stderr).toContain("unknown command 'srve'");
  expect(stderr).toContain('--help');
  expect(readdirSync(DATA_DIR)).toEqual([]);
});

test('a busy port gets one line', async () => {
  const { port } = await sandbox.holdPort();
  await expectRefusal({ PORT: String(port) }, `Port ${port} is already in use`);
});

test('a PORT that is not a number gets one line', () =>
  expectRefusal({ PORT: 'eighty' }, 'PORT must be a number'));

test('an unreachable database gets one line, without its password', async () => {
  const { port, release } = await sandbox.holdPort();
  await release();
  const line = await expectRefusal(
    { DATABASE_URL: `postgres://mage:hunter2@127.0.0.1:${port}/school` },
    `Cannot reach the database at 127.0.0.1:${port}/school`,
  );
  expect(line).not.toContain('hunter2');
});

test('a log that goes to a full disk neither ends the process nor keeps it from ending', async () => {
  const script = `
    import fs from 'node:fs';
    import { createLog } from '${pathToFileURL(join(ROOT, 'dist/api/platform/monitoring/log.js'))}';
    const { writeSync } = fs;
    const full = Object.assign(new Error('No room'), { code: 'ENOSPC' });
    fs.write = (...args) => args.at(-1)(full);
    fs.writeSync = () => { throw full; };
    const log = createLog('info');
    log.error('While full');
    fs.writeSync = writeSync;
    log.info('With room');`;
  const { code, stdout } = await sandbox.node(['--input-type=module', '-e', script]).ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/While full.*\n.*With room/);
});
