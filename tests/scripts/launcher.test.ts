import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { ROOT, Sandbox } from '../support/process.ts';

// The real scripts in a tiny checkout, whose npm and tsc are stand-ins that only copy a file.
const LOCK = JSON.stringify({ packages: { '': {}, 'node_modules/typescript': { version: '1.0.0' } } });
const TSC = `const fs = require('node:fs');
fs.cpSync('api/main.ts', 'dist/api/main.js');
if (process.env.DIE_BUILDING) process.kill(process.ppid, 'SIGKILL');
setTimeout(() => {}, Number(process.env.BUILD_MS ?? 0));`;
const NPM = `import fs from 'node:fs';
fs.writeFileSync('npm-arguments', process.argv.slice(2).join(' '));
fs.cpSync('tsc', 'node_modules/typescript/bin/tsc');
fs.writeFileSync('node_modules/typescript/package.json', '{}');
fs.cpSync('package-lock.json', 'node_modules/.package-lock.json');
console.log('added 1 package');`;
const BUILDING = 'Building the server...\n';

const sandbox = new Sandbox();
let checkout;

function write(file, text) {
  mkdirSync(dirname(join(checkout, file)), { recursive: true });
  writeFileSync(join(checkout, file), text);
}

function launch(args, settings, nodeFlags = []) {
  const env = { npm_execpath: join(checkout, 'npm-cli.js'), INIT_CWD: checkout, ...settings };
  return sandbox.node([...nodeFlags, join(checkout, 'scripts/run.js'), ...args], env).ended;
}
const cli = (settings) => launch(['cli', 'content'], settings);

beforeEach(() => {
  checkout = sandbox.folder();
  cpSync(join(ROOT, 'scripts'), join(checkout, 'scripts'), { recursive: true });
  write('package.json', '{ "type": "module" }');
  write('package-lock.json', LOCK);
  write('npm-cli.js', NPM);
  write('tsc', TSC);
  write('api/main.ts', "console.log('first');");
});
afterEach(() => sandbox.close());

test('a fresh checkout is installed and built, with stdout left to the command', async () => {
  expect(await cli({ NODE_ENV: 'production' })).toEqual({
    code: 0,
    stdout: 'first\n',
    stderr: `Installing packages...\nadded 1 package\n${BUILDING}`,
  });
  expect(readFileSync(join(checkout, 'npm-arguments'), 'utf8')).toMatch(/^ci --include=dev/);
  expect(existsSync(join(checkout, 'dist/public'))).toBe(false);
});

test('a change of content rebuilds, and a change of date does not', async () => {
  await cli();
  utimesSync(join(checkout, 'api/main.ts'), new Date(2099, 0), new Date(2099, 0));
  expect((await cli()).stderr).toBe('');
  write('api/main.ts', "console.log('second');");
  expect(await cli()).toEqual({ code: 0, stdout: 'second\n', stderr: BUILDING });
});

test('a changed lock file installs again', async () => {
  await cli();
  write('package-lock.json', LOCK.replace('1.0.0', '2.0.0'));
  expect((await cli()).stderr).toContain('Installing');
});

test('a deleted output is built again', async () => {
  await cli();
  rmSync(join(checkout, 'dist/api/main.js'));
  expect(await cli()).toEqual({ code: 0, stdout: 'first\n', stderr: BUILDING });
});

test('a build killed half way is redone, without waiting for its lock', async () => {
  expect((await cli({ DIE_BUILDING: 'true' })).stdout).toBe('');
  expect(await cli()).toEqual({ code: 0, stdout: 'first\n', stderr: BUILDING });
});

test('three started together install and build once', async () => {
  const runs = await Promise.all([1, 2, 3].map(() => cli({ BUILD_MS: '1000' })));
  expect(runs.map(({ stdout }) => stdout)).toEqual(['first\n', 'first\n', 'first\n']);
  const progress = runs.map(({ stderr }) => stderr).join('');
  expect(progress.match(/Installing|Building/g).sort()).toEqual(['Building', 'Installing']);
});

test('relative paths start where the user typed the command', async () => {
  write('api/main.ts', "import fs from 'node:fs'; fs.writeFileSync('here', '');");
  const INIT_CWD = sandbox.folder();
  await cli({ INIT_CWD });
  expect(existsSync(join(INIT_CWD, 'here'))).toBe(true);
});

test('an old Node gets one line', async () => {
  write('old.cjs', "Object.defineProperty(process.versions, 'node', { value: '20.18.3' });");
  expect(await launch(['build'], {}, ['--require', join(checkout, 'old.cjs')])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Speed Mages needs Node 20\.19.* 20\.18\.3.*\n$/),
  });
});

// Other systems have usual places for a browser besides PATH.
const linuxTest = process.platform === 'linux' ? test : test.skip;

linuxTest('without Chromium, the tests fail under CI and otherwise name what they skipped', async () => {
  const noBrowser = { PATH: '', CHROME_BIN: '' };
  expect(await launch(['test'], { ...noBrowser, CI: 'true' })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^No Chromium found.*\n$/),
  });

  write('tests/browser/battle.test.ts', '');
  write('node_modules/tsx/dist/cli.mjs', '');
  write('node_modules/vite/bin/vite.js', '');
  write('node_modules/jest/bin/jest.js', 'console.log(process.env.SKIP_BROWSER_TESTS, process.argv[2]);');
  expect(await launch(['test', '--verbose'], { ...noBrowser, CI: '' })).toEqual({
    code: 0,
    stdout: 'true --verbose\n',
    stderr: expect.stringContaining('SKIPPED:\n  tests/browser/battle.test.ts\n'),
  });
});
