import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { Sandbox } from '../support/process.ts';

const sandbox = new Sandbox();
afterEach(() => sandbox.close());

/** Which of the slow packages an import loads, by V8's list of the scripts that ran. */
async function slowPackages(flags, settings) {
  const [file, NODE_V8_COVERAGE] = [join(sandbox.folder(), 'bank.txt'), sandbox.folder()];
  writeFileSync(file, 'Is water wet?{=Yes~No}');
  const { code } = await sandbox.command(['import', file, ...flags], { ...settings, NODE_V8_COVERAGE }).ended;
  expect(code).toBe(0);
  const scripts = readdirSync(NODE_V8_COVERAGE)
    .map((name) => readFileSync(join(NODE_V8_COVERAGE, name)))
    .join();
  return ['sharp', 'typeorm'].filter((name) => scripts.includes(`/node_modules/${name}/`));
}

test('an import loads TypeORM and sharp only to save', async () => {
  expect(await slowPackages(['--dry-run'])).toEqual([]);
  expect(await slowPackages([], await sandbox.database())).toEqual(['sharp', 'typeorm']);
});
