import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { useTestServer } from '../support/suite.ts';

const gameDir = mkdtempSync(join(tmpdir(), 'game-files-'));
for (const name of ['old.js', 'kept.js']) writeFileSync(join(gameDir, name), name);
const server = useTestServer({ gameDir });
afterAll(() => rmSync(gameDir, { recursive: true }));

test('a file that a new build has removed fails its own request and no other', async () => {
  const read = async (name) => (await fetch(`${server.url}/${name}`)).text();
  rmSync(join(gameDir, 'old.js'));
  await expect(read('old.js')).rejects.toThrow();
  expect(await read('kept.js')).toBe('kept.js');
});
