import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { Sandbox } from '../support/process.ts';

const sandbox = new Sandbox();
afterEach(() => sandbox.close());

test('a dry run of a text file loads neither TypeORM nor sharp', async () => {
  const [file, NODE_V8_COVERAGE] = [join(sandbox.folder(), 'bank.txt'), sandbox.folder()];
  writeFileSync(file, 'Is water wet?{=Yes~No}');
  const { code } = await sandbox.command(['import', file, '--dry-run'], { NODE_V8_COVERAGE }).ended;
  expect(code).toBe(0);
  // V8 lists there every script that ran.
  const scripts = readdirSync(NODE_V8_COVERAGE).map((name) =>
    readFileSync(join(NODE_V8_COVERAGE, name), 'utf8'),
  );
  const isLoaded = (name) => scripts.some((list) => list.includes(`/node_modules/${name}/`));
  expect(['commander', 'sharp', 'typeorm'].filter(isLoaded)).toEqual(['commander']);
});
