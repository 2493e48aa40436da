import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import sharp from 'sharp';
import { applyContentMigrations } from '../../api/features/content-migrations/apply.ts';
import { readHistory } from '../../api/features/content-migrations/ledger.ts';
import { revertContentMigration } from '../../api/features/content-migrations/revert.ts';
import { OperatorError } from '../../api/platform/operator-error.ts';
import { dump } from '../support/database.ts';
import { playerInBattle, TestPlayer } from '../support/player.ts';
import { useTestServer } from '../support/suite.ts';

const MUSIC = { key: 'music', name: 'Música', language: 'ca' };
const question = (key, fields) => ({
  ...{ key: `music/${key}`, subject: 'music', level: 'EASY', text: `Pregunta ${key}` },
  ...{ rightAnswers: ['Sí'], wrongAnswers: ['No'], ...fields },
});
const music = (...questions) => ({ subjects: [MUSIC], questions });

const server = useTestServer();
let folder;
const write = (file, content) => writeFileSync(join(folder, file), content);
const apply = () => applyContentMigrations(server, folder);
const revert = () => revertContentMigration(server.db);
const texts = async () =>
  (await server.db.query(`SELECT text FROM questions WHERE key LIKE 'music/%' ORDER BY key`)).map(
    ({ text }) => text,
  );

/** Writes a migration that seeds each of `files`: data, or the exact text or bytes. */
function migration(name, ...files) {
  const steps = files.map((data, index) => {
    write(
      `${name}-${index}.json`,
      typeof data === 'string' || Buffer.isBuffer(data) ? data : JSON.stringify(data),
    );
    return `await content.seed('./${name}-${index}.json');`;
  });
  write(`${name}.mjs`, `export async function up(content) { ${steps.join(' ')} }`);
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'speed-mages-content-'));
});

afterEach(async () => {
  rmSync(folder, { recursive: true });
  await server.db.query(`
    DELETE FROM content_migrations WHERE length(name) = 1;
    DELETE FROM questions WHERE key LIKE 'music/%';
    DELETE FROM subjects WHERE key = 'music'`);
});

describe("a school's migration", () => {
  test('is the one reverted, even when an upgrade has applied a built-in one after it', async () => {
    const builtIn = await revert();
    migration('a', music(question('one')));
    await server.db.query(
      `INSERT INTO content_migrations (name, applied_at, changes) VALUES ($1, now(), '[]')`,
      [builtIn.name],
    );
    await apply();
    await server.db.query('DELETE FROM content_migrations WHERE name = $1', [builtIn.name]);
    expect(await apply()).toEqual([builtIn.name]);

    expect(await revert()).toEqual({ name: 'a', kept: 0 });
    expect(await texts()).toEqual([]);
    expect(await applyContentMigrations(server, null)).toEqual([]);
  });

  test('puts a question in play, with its picture made small and served for ever', async () => {
    write(
      'photo #1 100%.png',
      await sharp({ create: { width: 2560, height: 1280, channels: 3, background: 'red' } })
        .png()
        .toBuffer(),
    );
    migration(
      'a',
      music(question(1, { damage: 7, image: { file: '.\\photo #1 100%.png', alt: 'Vermell' } })),
    );
    expect(await apply()).toEqual(['a']);
    const { id } = (await new TestPlayer(server).send('subjects')).find(({ name }) => name === 'Música');
    const { scroll } = (await playerInBattle(server, { subjectIds: [id] })).battle;
    expect(scroll).toMatchObject({
      text: 'Pregunta 1',
      imageAlt: 'Vermell',
      spell: { damage: 7, language: 'ca' },
    });

    const response = await fetch(server.url + scroll.imageUrl);
    expect(response.headers.get('content-type')).toBe('image/webp');
    expect(response.headers.get('cache-control')).toContain('immutable');
    expect(await sharp(Buffer.from(await response.arrayBuffer())).metadata()).toMatchObject({
      format: 'webp',
      width: 1280,
      height: 640,
    });
  });

  test('is applied once, even by two servers that start together', async () => {
    migration('a', music(question(1)));
    write('._a.mjs', '\0left by macOS');
    expect((await Promise.all([apply(), apply()])).flat()).toEqual(['a']);
    expect(await texts()).toEqual(['Pregunta 1']);
  });

  test('stays pending until it is filled in', async () => {
    migration('a', { subjects: [], questions: [] });
    expect(await apply()).toEqual([]);
    migration('a', music(question(1)));
    expect(await apply()).toEqual(['a']);
  });

  test('can correct an earlier one, even its language, and both revert to nothing', async () => {
    const empty = await dump(server.db);
    migration('a', music(question(1), question(2)));
    await apply();
    const first = await dump(server.db);
    migration('b', { subjects: [{ ...MUSIC, language: 'OC' }], questions: [question(1, { text: 'Fixed' })] });
    await apply();
    expect(await server.db.query(`SELECT text, language FROM questions WHERE key = 'music/1'`)).toEqual([
      { text: 'Fixed', language: 'oc' },
    ]);
    expect(await revert()).toEqual({ name: 'b', kept: 0 });
    expect(await dump(server.db)).toEqual(first);
    expect(await revert()).toEqual({ name: 'a', kept: 0 });
    expect(await dump(server.db)).toEqual(empty);
  });

  test('never overwrites an edit or brings back a deletion, and neither does a revert', async () => {
    migration('a', music(question(1), question(2), question(3)));
    await apply();
    await server.db.query(
      `UPDATE questions SET text = 'Mine' WHERE key = 'music/1'; DELETE FROM questions WHERE key = 'music/2'`,
    );
    migration('b', music(...[1, 2, 3].map((key) => question(key, { text: 'New' }))));
    await apply();
    expect(await texts()).toEqual(['Mine', 'New']);
    await revert();
    expect(await revert()).toEqual({ name: 'a', kept: 2 });
    expect(await texts()).toEqual(['Mine']);
  });

  test.each(['utf8', 'utf16le'])('may be saved as %s with a byte order mark', async (encoding) => {
    migration(
      'a',
      Buffer.from(
        `\ufeff${JSON.stringify(music(question(1, { text: ' Canc\u0327o\u0301 ' })))}\r\n`,
        encoding,
      ),
    );
    await apply();
    expect(await texts()).toEqual(['Cançó']);
  });

  test('may have a phrase that a keyboard cannot type, with a warning', async () => {
    const warn = jest.spyOn(console, 'warn').mockImplementation(() => undefined);
    migration('a', { phrases: [{ key: 'pi', text: 'Val π × r²', level: 'EASY', language: 'ca' }] });
    await apply();
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/"pi": .*: π × ²\. Pupils get/)]]);
    warn.mockRestore();
    expect(await server.db.query(`SELECT text FROM phrases WHERE key = 'pi'`)).toEqual([
      { text: 'Val π × r²' },
    ]);
  });

  test('may be saved as Windows-1252', async () => {
    migration('a', Buffer.from(JSON.stringify(music(question(1, { text: 'Cançó' }))), 'latin1'));
    await apply();
    expect(await texts()).toEqual(['Cançó']);
  });
});

test.each([
  ['a trailing comma', ['{\n"subjects": [],\n}'], /b-0\.json: Line 3 is not valid JSON/],
  ['a comment', ['{\n"subjects": [\n\n// none\n]\n}'], /Line 4 is not valid JSON: Unexpected token '\/'\.$/],
  ['an empty file', [''], /The file is empty/],
  ['a misspelt field', [music(question(2, { explication: 'x' }))], /questions\[0\]: .*"explication"/],
  ['an unknown level', [music(question(2, { level: 'easy' }))], /questions\[0\]\.level: .*"EASY"/],
  ['a bad language', [{ subjects: [{ ...MUSIC, language: 'català' }] }], /Must be a language tag/],
  [
    'a control character',
    [music(question(2, { text: '\u001b[32m' }))],
    /text: Has a character that cannot be shown/,
  ],
  ['two equal answers', [music(question(2, { wrongAnswers: ['Sí'] }))], /Two options are the same/],
  [
    'a number that is not one',
    [music(question(2, { kind: 'NUMBER', wrongAnswers: [] }))],
    /questions\[0\]: .* is not a number/,
  ],
  ['a tolerance on a choice', [music(question(2, { tolerance: 1 }))], /Only a NUMBER has a tolerance/],
  ['an unknown subject', [music(question(2, { subject: 'art' }))], /"music\/2" refers to "art"/],
  [
    'a missing image',
    [music(question(2, { image: { file: 'no.png', alt: 'x' } }))],
    /The image "no\.png" of "music\/2"/,
  ],
  [
    'one key in two files',
    [music(question(2)), music(question(2, { text: 'Other' }))],
    /b-1\.json: Two questions have the key "music\/2"/,
  ],
])('%s is named in one line, and nothing is applied', async (_fault, files, message) => {
  const before = await dump(server.db);
  migration('a', music(question(1)));
  migration('b', ...files);
  const error = await apply().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OperatorError);
  expect(error.message).toMatch(/^The content migration b [^\n]+$/);
  expect(error.message).toMatch(message);
  expect(await dump(server.db)).toEqual(before);
});

test('a stored phrase that cannot be typed may be seeded again', async () => {
  const phrase = { key: 'pi', text: 'Val pi', level: 'EASY', language: 'ca' };
  migration('a', { phrases: [phrase] });
  await apply();
  await server.db.query(`UPDATE phrases SET text = 'Val π' WHERE key = 'pi'`);
  migration('b', { phrases: [{ ...phrase, text: 'Val π' }] });
  await apply();
  const [removed] = await server.db.query(`DELETE FROM phrases WHERE key = 'pi' RETURNING text`);
  expect(removed).toEqual([{ text: 'Val π' }]);
});

test('a missing folder names the setting', async () => {
  await expect(applyContentMigrations(server, join(folder, 'missing'))).rejects.toThrow('Check CONTENT_DIR');
});

test('the starter content reverts completely, and applies again', async () => {
  const names = (await readHistory(server.db.manager)).map(({ name }) => name);
  for (const name of names.toReversed()) expect(await revert()).toEqual({ name, kept: 0 });
  expect(await revert()).toBeNull();
  for (const table of ['subjects', 'questions', 'monsters', 'items', 'blocked_words'])
    expect(await server.db.query(`SELECT key FROM ${table}`)).toEqual([]);
  expect(await apply()).toEqual(names);
  expect(
    await server.db.query(
      'SELECT language FROM questions GROUP BY 1 HAVING count(explanation) >= 36 ORDER BY 1',
    ),
  ).toEqual(['ca', 'en', 'es'].map((language) => ({ language })));
});
