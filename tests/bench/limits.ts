import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { MAX_UPLOAD_BODY_BYTES } from '../../api/platform/limits/bodies.ts';
import { MAX_FILE_BYTES, MAX_IMAGE_BYTES } from '../../rules/content/limits.ts';
import { EXCESSIVE_QUERIES } from '../support/excess.ts';
import { PASSWORD, TestPlayer } from '../support/player.ts';

const MEGABYTE = 2 ** 20;
const hugePicture = await sharp({ create: { width: 9_000, height: 9_000, channels: 3, background: 'red' } })
  .png()
  .toBuffer();

const operation = (query, variables) => JSON.stringify({ query, variables });
const image = (bytes) =>
  operation('mutation ($base64: String!) { uploadImage(base64: $base64) { id } }', {
    base64: Buffer.from(bytes).toString('base64'),
  });
const file = (fileName, bytes) =>
  operation('mutation ($input: ImportInput!) { importFile(input: $input) { questions } }', {
    input: { fileName, base64: Buffer.from(bytes).toString('base64') },
  });

const LAUGHS = `<?xml version="1.0"?><!DOCTYPE quiz [<!ENTITY e0 "ha">
  ${Array.from({ length: 30 }, (_, n) => `<!ENTITY e${n + 1} "${`&e${n};`.repeat(10)}">`).join('')}]>
  <quiz><question type="essay"><questiontext><text>&e30;</text></questiontext></question></quiz>`;

/** Each has its name, the limit or reason that must refuse it, its body, and whether an admin sends it. */
const CASES = [
  ...EXCESSIVE_QUERIES.map(([what, limit, query]) => [what, limit, () => operation(query)]),
  ['a 50 MB body', 'body', () => ' '.repeat(50 * MEGABYTE)],
  [
    'a huge page',
    'INVALID_VALUE',
    () => operation('{ ranking(game: TYPING, first: 1000000) { nextCursor } }'),
  ],
  ['a 73 MB upload', 'body', () => ' '.repeat(MAX_UPLOAD_BODY_BYTES + MEGABYTE), true],
  ['millions of values', 'values', () => `[${'{},'.repeat(10 * MEGABYTE)}{}]`, true],
  ['81 megapixels', 'IMAGE_TOO_LARGE', () => image(hugePicture), true],
  ['an 11 MB image', 'IMAGE_TOO_LARGE', () => image(Buffer.alloc(MAX_IMAGE_BYTES + MEGABYTE)), true],
  ['XML entities', 'NOTHING_TO_IMPORT', () => file('laughs.xml', LAUGHS), true],
  [
    'an XLSX bomb',
    'UNREADABLE_FILE',
    () => file('bomb.xlsx', zipSync({ 'xl/workbook.xml': new Uint8Array(201 * MEGABYTE) }, { level: 1 })),
    true,
  ],
  [
    'a 51 MB file',
    'UNREADABLE_FILE',
    () => file('bank.txt', Buffer.alloc(MAX_FILE_BYTES + MEGABYTE, 'a')),
    true,
  ],
];

/** From the first byte sent to the last of the reply. */
function refusalOf({ url }, cookie, body) {
  const headers = { 'content-type': 'application/json', cookie, connection: 'keep-alive' };
  const start = performance.now();
  return new Promise((resolve, reject) => {
    const sending = request(`${url}/graphql`, { method: 'POST', headers, agent: false }, async (response) => {
      const { limit, reason } = JSON.parse(await text(response)).errors?.[0].extensions ?? {};
      resolve({ cause: limit ?? reason, ms: Math.round(performance.now() - start) });
      sending.destroy();
    });
    sending.on('error', reject).end(body);
  });
}

/** Sends the built server one request over each limit, and gives the time of its refusal and the memory after it. */
export async function limitsBenchmark(sandbox) {
  const settings = { ADMIN_NAME: 'Teacher', ADMIN_PASSWORD: PASSWORD };
  const server = await sandbox.serve({ ...(await sandbox.seededDatabase()), ...settings });
  const admin = new TestPlayer(server);
  await admin.login('Teacher');
  async function megabytes() {
    const metrics = await (
      await fetch(`${server.url}/metrics`, { headers: { cookie: admin.cookie } })
    ).text();
    return Math.round(/^\w*process_resident_memory_bytes (\d+)/m.exec(metrics)[1] / MEGABYTE);
  }

  const figures = { idle: `${await megabytes()} MB` };
  for (const [what, expected, bodyOf, asAdmin] of CASES) {
    const { cause, ms } = await refusalOf(server, asAdmin ? admin.cookie : '', Buffer.from(bodyOf()));
    if (cause !== expected) throw new Error(`${what} was answered with ${cause}, not ${expected}.`);
    figures[what] = `${ms} ms, ${await megabytes()} MB`;
  }
  return figures;
}
