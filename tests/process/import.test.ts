import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { picturedQuiz } from '../support/moodle.ts';
import { Sandbox } from '../support/process.ts';

const sandbox = new Sandbox();
afterEach(() => sandbox.close());

function run(content, flags, settings) {
  const file = join(sandbox.folder(), 'bank.txt');
  writeFileSync(file, content);
  return sandbox.command(['import', file, ...flags], settings).ended;
}

test('a dry run prints plain text as JSON, and opens no database', async () => {
  const DATA_DIR = sandbox.folder();
  const gift = '[html]Is H<sub>2</sub>O <b>wet</b>?{=Yes~No}\n\nWrite about it.{}';
  const { code, stdout } = await run(gift, ['--dry-run', '--json'], { DATA_DIR });
  expect(JSON.parse(stdout)).toEqual({
    format: 'gift',
    questions: [
      {
        kind: 'SINGLE_CHOICE',
        text: 'Is H₂O wet?',
        options: ['Yes', 'No'],
        rightAnswers: ['Yes'],
        hasImage: false,
        keepsOrder: false,
        isDraft: false,
      },
    ],
    phrases: [],
    skipped: [{ line: 3, reason: expect.any(String) }],
    warnings: [],
  });
  expect([code, readdirSync(DATA_DIR)]).toEqual([0, []]);
});

test.each(['', '::Essay::Write about it.{}'])(
  'with nothing to read in "%s", it gives the cause and exits with 1',
  async (content) => {
    const { code, stderr } = await run(content, []);
    expect(code).toBe(1);
    expect(stderr).toMatch(/^.*bank\.txt: .+\n$/);
  },
);

test("an SVG's text is drawn, but on a server with no fonts is refused and not stored as boxes", async () => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 9"><text y="8">Àrea</text></svg>';
  const quiz = picturedQuiz(['area.svg', Buffer.from(svg)]);
  const read = async (settings) => JSON.parse((await run(quiz, ['--dry-run', '--json'], settings)).stdout);
  expect(await read({})).toMatchObject({ questions: [{ hasImage: true }], warnings: [] });

  const FONTCONFIG_FILE = join(sandbox.folder(), 'fonts.conf');
  writeFileSync(FONTCONFIG_FILE, '<fontconfig/>');
  expect(await read({ FONTCONFIG_FILE, PANGOCAIRO_BACKEND: 'fontconfig' })).toMatchObject({
    questions: [{ hasImage: false, isDraft: true }],
    warnings: [{ reason: expect.stringContaining('no font') }],
  });
});

test('without --dry-run it saves', async () => {
  const flags = ['--subject', 'Capitals', '--level', 'hard'];
  const { code, stdout } = await run(
    'Peru?{=Lima~Quito}\n\nPeru?{~Quito=Lima}',
    flags,
    await sandbox.seededDatabase(),
  );
  expect(stdout).toMatch(/Added questions: 1 .* Repeats: 1\./);
  expect(code).toBe(0);
});
