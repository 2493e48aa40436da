import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { playerInBattle } from '../support/player.ts';
import { ROOT, Sandbox } from '../support/process.ts';

const { values: flags } = parseArgs({ options: { git: { type: 'boolean' } } });
const sandbox = new Sandbox();

// What npm tells a script about this checkout must not reach the other project.
const ABOUT_CHECKOUT = /^(INIT_CWD|npm_(package|lifecycle)_.*|npm_config_(local_prefix|loglevel))$/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ABOUT_CHECKOUT.test(name)));

const npm = (cwd, ...args) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args, '--loglevel=error'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });

function tarball() {
  const folder = sandbox.folder();
  npm(ROOT, 'pack', '--pack-destination', folder);
  return join(folder, readdirSync(folder)[0]);
}

function install(source) {
  const project = sandbox.folder();
  writeFileSync(join(project, 'package.json'), '{ "private": true }');
  npm(project, 'install', source, '--prefer-offline', '--no-audit', '--no-fund');
  const modules = join(project, 'node_modules');
  return { project, modules, command: join(modules, '.bin/speed-mages') };
}

async function playToTheEnd(server) {
  const player = await playerInBattle(server);
  while (player.battle.outcome === 'PLAYING')
    await (player.battle.scroll ? player.play(player.blindCast()) : player.openSpell());
  assert.equal((await player.recordScore()).place, 1);
  return player.battle.turn;
}

try {
  const { project, modules, command } = install(flags.git ? `git+${pathToFileURL(ROOT).href}` : tarball());
  const installed = () => readdirSync(modules, { recursive: true }).sort();
  const before = installed();

  const server = sandbox.node([command], { DATA_DIR: '' }, project);
  const [, url] = await server.printed(/ready at (\S+)\n/);
  const [script] = (await (await fetch(url)).text()).match(/\/assets\/[^"]+\.js/);
  assert.match((await fetch(url + script)).headers.get('content-type'), /javascript/);
  const turns = await playToTheEnd({ url });
  assert.equal((await server.stop('SIGTERM')).code, 0);

  assert.ok(existsSync(join(project, 'data/postgres')), 'The data is not in ./data.');
  assert.deepEqual(installed(), before, 'It wrote inside node_modules.');
  console.log(
    `Installed from ${flags.git ? 'git' : 'a tarball'}, it played ${turns} turns and kept its data in ./data.`,
  );
} finally {
  await sandbox.close();
}
