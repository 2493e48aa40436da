import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import sharp from 'sharp';
import { adminOf } from '../support/admin.ts';
import { guestOf, playerInBattle } from '../support/player.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';

const server = useTestServer();
const QUESTION =
  '{ id language level kind text options rightAnswers tolerances explanation damage image { url } missingImage }';
const FIELDS = {
  bankSubjects: [{}, '{ subjects { id name language questionCount draftCount } }'],
  questions: [{ filter: 'QuestionFilter', first: 'Int!', offset: 'Int!' }, `{ total questions ${QUESTION} }`],
  phrases: [{ filter: 'PhraseFilter' }, '{ total phrases { id text } }'],
  uploadImage: [{ base64: 'String!' }, '{ id url }'],
  createSubject: [{ name: 'String!', language: 'String!' }, '{ id language }'],
  updateSubject: [{ id: 'ID!', name: 'String', language: 'String' }, '{ name language questionCount }'],
  deleteSubject: [{ id: 'ID!' }, ''],
  createQuestion: [{ input: 'QuestionInput!' }, QUESTION],
  updateQuestion: [{ id: 'ID!', input: 'QuestionInput!' }, QUESTION],
  changeQuestions: [{ ids: '[ID!]!', change: 'QuestionChange!' }, ''],
  deleteQuestions: [{ ids: '[ID!]!' }, ''],
  createPhrase: [{ input: 'PhraseInput!' }, '{ id text }'],
  updatePhrase: [{ id: 'ID!', input: 'PhraseInput!' }, '{ text image { url } }'],
  deletePhrases: [{ ids: '[ID!]!' }, ''],
};

let admin;
let subjectId;
let subjectsMade = 0;
beforeAll(async () => void (admin = await adminOf(server)));
beforeEach(async () => {
  subjectId = (await call('createSubject', { name: `Runes ${++subjectsMade}`, language: 'en' })).id;
});

async function call(field, variables = {}) {
  const [types, selection] = FIELDS[field];
  const list = (write) => Object.keys(variables).map(write).join().replace(/.+/, '($&)');
  const kind = ['bankSubjects', 'questions', 'phrases'].includes(field) ? 'query' : 'mutation';
  const query = `${kind} ${list((name) => `$${name}: ${types[name]}`)} {
    ${field} ${list((name) => `${name}: $${name}`)} ${selection} }`;
  return (await admin.graphql(query, variables))[field];
}
const refusal = (field, variables) => refusalOf(server, () => call(field, variables));

const question = (fields) => ({
  subjectId,
  level: 'EASY',
  kind: 'SINGLE_CHOICE',
  text: 'Which?',
  options: ['this', 'that'],
  rightAnswers: ['this'],
  ...fields,
});
const add = (fields) => call('createQuestion', { input: question(fields) });
const listed = async (filter) => (await call('questions', { filter: { subjectId, ...filter } })).questions;
const texts = async (filter) => (await listed(filter)).map(({ text }) => text);

const picture = (background = 'red', width = 40, height = 20) =>
  sharp({ create: { width, height, channels: 4, background } });
const upload = (bytes) => call('uploadImage', { base64: bytes.toString('base64') });
const uploadPicture = async (colour) => upload(await picture(colour).png().toBuffer());
const served = async ({ url }) => Buffer.from(await (await fetch(server.url + url)).arrayBuffer());
const svg = (inside, size = 20) =>
  Buffer.from(
    `<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${inside}</svg>`,
  );

describe('an image', () => {
  test.each(['png', 'jpeg', 'gif', 'webp'])('in %s is served as WebP', async (format) => {
    const stored = await upload(await picture().toFormat(format).toBuffer());
    expect(await sharp(await served(stored)).metadata()).toMatchObject({ format: 'webp', width: 40 });
  });

  test.each([
    ['jpeg', 2560, { width: 640, height: 1280 }],
    ['webp', 40, { width: 20, height: 40 }],
  ])('in %s is turned upright and loses its metadata', async (format, width, upright) => {
    const photo = picture('blue', width, width / 2)
      .withExif({ IFD0: { Artist: 'A pupil' } })
      .withMetadata({ orientation: 6 });
    const bytes = await served(await upload(await photo.toFormat(format).toBuffer()));
    expect(await sharp(bytes).metadata()).toMatchObject(upright);
    expect(bytes.includes('A pupil')).toBe(false);
  });

  test.each(['green', '#00f8'])('keeps its id when its stored form comes back (%s)', async (colour) => {
    const stored = await upload(
      svg(`<rect width="20" height="20" fill="${colour}"/><circle r="13" fill="#f008"/>`),
    );
    const bytes = await served(stored);
    expect(await upload(bytes)).toEqual(stored);
    expect(
      (await served(await upload(Buffer.concat([bytes, Buffer.from('a note')])))).includes('a note'),
    ).toBe(false);
  });

  test.each([
    ['viewBox="-5 -5 10 10"', 640, 640],
    ['viewBox="0 0 0.4 0.2"', 640, 320],
    ['viewBox="0 0 2.5 1.25" width="100%"', 640, 320],
    ['viewBox="0 0 4 2" width="1cm" height="0.5cm"', 640, 320],
    ['viewBox="0 0 800 460"', 800, 460],
    ['viewBox="0 0 100000 50000"', 1280, 640],
  ])('in SVG with %s is drawn sharp at %i by %i', async (frame, width, height) => {
    const drawing = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}><circle r="31%"/></svg>`;
    const stored = sharp(await served(await upload(Buffer.from(drawing))));
    expect(await stored.metadata()).toMatchObject({ width, height });
    const alpha = await stored.extractChannel('alpha').raw().toBuffer();
    // A small picture that was enlarged would have a wide, soft edge.
    expect(alpha.filter((value) => value > 0 && value < 255).length).toBeLessThan(3 * width);
  });

  test('in SVG draws what it embeds, and nothing from a file or a server', async () => {
    const png = await picture('red').png().toBuffer();
    const folder = mkdtempSync(join(tmpdir(), 'svg-'));
    const file = join(folder, 'red.png');
    writeFileSync(file, png);
    const drawn = async (href) => (await upload(svg(`<image href="${href}" width="20" height="20"/>`))).id;
    try {
      await drawn(`data:image/png;base64,${png.toString('base64')}`);
      for (const href of [file, pathToFileURL(file), server.url + (await upload(png)).url])
        await expect(drawn(href)).rejects.toMatchObject({ extensions: { reason: 'IMAGE_BLANK' } });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });

  test.each([
    ['nothing', async () => Buffer.alloc(0), 'IMAGE_UNREADABLE'],
    ['a web page', async () => Buffer.from('<html><body>Hello</body></html>'), 'IMAGE_UNREADABLE'],
    ['a TIFF', () => picture().tiff().toBuffer(), 'IMAGE_UNREADABLE'],
    ['half a PNG', async () => (await picture().png().toBuffer()).subarray(0, 60), 'IMAGE_UNREADABLE'],
    ['too many pixels', () => picture('red', 9_000, 9_000).png().toBuffer(), 'IMAGE_TOO_LARGE'],
    ['an empty drawing', async () => svg(''), 'IMAGE_BLANK'],
    ['white paper', async () => svg('<rect width="20" height="20" fill="white"/>'), 'IMAGE_BLANK'],
    ['drawn outside its frame', async () => svg('<circle cx="90" r="9"/>'), 'IMAGE_BLANK'],
    [
      'in letters of no font',
      async () => svg('<text y="15"><tspan>&#x379;</tspan></text>'),
      'IMAGE_FONT_MISSING',
    ],
    ['in rarer letters of no font', async () => svg('<text y="15">\u{60001}</text>'), 'IMAGE_FONT_MISSING'],
    ['too many bytes', async () => svg(' '.repeat(10 * 1024 * 1024)), 'IMAGE_TOO_LARGE'],
  ])('is refused when it is %s', async (_name, make, reason) => {
    const base64 = (await make()).toString('base64');
    expect(await refusal('uploadImage', { base64 })).toMatchObject({ reason, field: 'image' });
  });
});

describe('questions', () => {
  test('change kind, keeping what is left out and dropping what the kind does not use', async () => {
    const { id } = await add({
      kind: 'MULTIPLE_CHOICE',
      rightAnswers: [' this', 'that'],
      explanation: 'Both',
      damage: 9,
    });
    const edit = (fields) =>
      call('updateQuestion', { id, input: question({ options: undefined, ...fields }) });
    expect(await edit({ kind: 'NUMBER', rightAnswers: ['1,5', '3'], tolerances: [0.1] })).toMatchObject({
      options: [],
      tolerances: [0.1, 0],
      explanation: 'Both',
      damage: 9,
    });
    await edit({ kind: 'TEXT', rightAnswers: ['007'], damage: null, explanation: null });
    expect(await listed()).toMatchObject([
      { id, kind: 'TEXT', rightAnswers: ['007'], tolerances: [], explanation: null, damage: null },
    ]);
  });

  test.each([
    [{ text: ' ' }, 'TEXT_EMPTY', 'text'],
    [{ text: 'a\0' }, 'TEXT_UNSTORABLE', 'text'],
    [{ explanation: 'a'.repeat(4001) }, 'TEXT_TOO_LONG', 'explanation'],
    [{ options: ['this', '\ud800'] }, 'TEXT_UNSTORABLE', 'options'],
    [{ options: ['this', 'this '] }, 'OPTION_REPEATED', 'options'],
    [{ rightAnswers: [] }, 'NO_RIGHT_ANSWER', 'rightAnswers'],
    [{ kind: 'NUMBER' }, 'NOT_A_NUMBER', 'rightAnswers'],
    [{ damage: 0 }, 'BAD_DAMAGE', 'damage'],
    [{ subjectId: 'x\0' }, 'SUBJECT_NEEDED', 'subjectId'],
    [{ imageId: 'x\0', imageAlt: 'A' }, 'NOT_FOUND', 'imageId'],
  ])('name the field at fault (%#)', async (fields, reason, field) => {
    expect(await refusal('createQuestion', { input: question(fields) })).toMatchObject({ reason, field });
  });

  test('are found whatever the case, accents or formatting, with no wildcards', async () => {
    await add({ text: 'L’ÀREA és el 50%?' });
    await add({ text: 'a_b', options: ['this', 'Cigüeña'] });
    await add({ text: 'H<sub>2</sub>O &lt; 50 g', formatted: true });
    expect(await texts({ search: "l'area ES" })).toEqual(['L’ÀREA és el 50%?']);
    expect(await texts({ search: '50%' })).toEqual(['L’ÀREA és el 50%?']);
    for (const search of ['_', 'ciguéna']) expect(await texts({ search })).toEqual(['a_b']);
    expect(await texts({ search: 'h2o < 5' })).toHaveLength(1);
    for (const search of ['sub', '\\', '"']) expect(await texts({ search })).toEqual([]);
    expect(await refusal('questions', { filter: { search: 'a\0' } })).toMatchObject({ field: 'search' });
  });

  test('are filtered and paged, newest first', async () => {
    await call('updateSubject', { id: subjectId, language: 'pt-br' });
    await add({ text: 'hard', level: 'HARD' });
    await add({ text: 'typed', kind: 'TEXT' });
    await add({ text: 'draft', missingImage: 'map.png' });
    expect(await texts({ level: 'HARD' })).toEqual(['hard']);
    expect(await texts({ kind: 'TEXT' })).toEqual(['typed']);
    expect(await texts({ isDraft: true })).toEqual(['draft']);
    expect(await texts({ isDraft: false })).toEqual(['typed', 'hard']);
    expect(await texts({ subjectId: 'x' })).toEqual([]);
    expect(await call('questions', { filter: { language: 'pt' }, first: 1, offset: 2 })).toMatchObject({
      total: 3,
      questions: [{ text: 'hard', language: 'pt-BR' }],
    });
    expect(await refusal('questions', { offset: -1 })).toMatchObject({ field: 'offset' });
  });

  test('are changed and deleted in bulk', async () => {
    const ids = [(await add({ damage: 5 })).id, (await add()).id, 'x'];
    await add({ text: 'untouched' });
    const { id } = await call('createSubject', { name: 'Musique', language: 'fr' });
    expect(await call('changeQuestions', { ids, change: { subjectId: id, level: 'HARD' } })).toBe(2);
    expect(await listed({ subjectId: id })).toMatchObject([
      { language: 'fr', level: 'HARD', damage: null },
      { damage: 5 },
    ]);
    await call('changeQuestions', { ids, change: { damage: 7 } });
    expect(await listed({ subjectId: id })).toMatchObject([{ damage: 7 }, { damage: 7, level: 'HARD' }]);
    expect(await call('deleteQuestions', { ids })).toBe(2);
    expect(await listed({ subjectId: id })).toEqual([]);
    expect(await listed()).toMatchObject([{ text: 'untouched', level: 'EASY', damage: null }]);
  });

  test('stay out of play as drafts until they get an image with a description', async () => {
    const isOffered = async () => (await admin.send('subjects')).some(({ id }) => id === subjectId);
    const { id } = await add({ missingImage: 'map.png' });
    await call('updateQuestion', { id, input: question({ text: 'Where?' }) });
    expect(await isOffered()).toBe(false);
    const { subjects } = await call('bankSubjects');
    expect(subjects.find((subject) => subject.id === subjectId)).toMatchObject({
      questionCount: 1,
      draftCount: 1,
    });
    const imageId = (await uploadPicture()).id;
    expect(await refusal('updateQuestion', { id, input: question({ imageId }) })).toMatchObject({
      field: 'imageAlt',
    });
    await call('updateQuestion', { id, input: question({ imageId, imageAlt: 'A map' }) });
    expect(await isOffered()).toBe(true);
  });
});

test('a subject needs a language tag, and a name of its own in that language', async () => {
  await call('createSubject', { name: 'Música', language: 'gl' });
  await call('updateSubject', { id: subjectId, name: 'MÚSICA' });
  expect(await refusal('updateSubject', { id: subjectId, language: 'GL' })).toMatchObject({
    reason: 'SUBJECT_TAKEN',
  });
  for (const language of ['', 'french', 'en_GB', '\0'])
    expect(await refusal('createSubject', { name: 'Art', language })).toMatchObject({
      reason: 'BAD_LANGUAGE',
    });
  expect(await refusal('createSubject', { name: 'a\0', language: 'en' })).toMatchObject({ field: 'name' });
  expect(await refusal('deleteSubject', { id: 'x' })).toMatchObject({ reason: 'NOT_FOUND' });
});

test.each([
  [
    'editing the question',
    (id) =>
      call('updateQuestion', { id, input: question({ text: 'New', rightAnswers: ['that'], imageId: null }) }),
  ],
  ['deleting the question', (id) => call('deleteQuestions', { ids: [id] })],
  ['renaming the subject', () => call('updateSubject', { id: subjectId, name: 'Autre', language: 'fr' })],
  ['deleting the subject', async () => expect(await call('deleteSubject', { id: subjectId })).toBe(1)],
])('%s changes no open scroll and no history, and the battle goes on', async (_name, meddle) => {
  const image = await uploadPicture('orange');
  const { id } = await add({ imageId: image.id, imageAlt: 'Orange', damage: 1 });
  const player = await playerInBattle(server, { subjectIds: [subjectId] });
  await player.answerRight();
  const { scroll } = (await player.openSpell()).battle;
  const history = () =>
    server.db.query('SELECT question_text, verdict FROM answers WHERE source_id = $1 ORDER BY number', [
      player.battle.id,
    ]);

  await meddle(id);
  expect((await player.save()).battle.scroll).toEqual(scroll);
  expect((await fetch(server.url + scroll.imageUrl)).status).toBe(200);
  await player.play({ cast: { optionIds: [scroll.options.find(({ text }) => text === 'this').id] } });
  const answer = { question_text: 'Which?', verdict: 'RIGHT' };
  expect(await history()).toEqual([answer, answer]);
  await player.answerRight();
  await player.play('GIVE_UP');
  expect((await player.recordScore()).points).toBe(player.battle.score);
});

describe('a phrase', () => {
  const phrase = (fields) => ({ text: 'Hola, mundo.', level: 'HARD', language: 'es-MX', ...fields });

  test.each([
    [' ', 'TEXT_EMPTY'],
    ['a'.repeat(501), 'PHRASE_TOO_LONG'],
    ...['one\ntwo', 'a\0', '\ud800', 'a\u200bb', 'Hi 🙂'].map((text) => [text, 'PHRASE_UNTYPEABLE']),
  ])('must be typeable (%#)', async (text, reason) => {
    expect(await refusal('createPhrase', { input: phrase({ text }) })).toMatchObject({
      reason,
      field: 'text',
    });
  });

  test('is refused for what its language has no key for, unless it is stored already', async () => {
    const text = 'El área es π × r²';
    await expect(call('createPhrase', { input: phrase({ text }) })).rejects.toThrow('cannot type: π × ²');
    const { id } = await call('createPhrase', { input: phrase({ text: 'Το π', language: 'el' }) });
    const change = (fields) => ({ id, input: phrase(fields) });
    expect(await refusal('updatePhrase', change({ text: 'Το π' }))).toMatchObject({
      reason: 'PHRASE_UNTYPEABLE',
    });

    await server.db.query(`UPDATE phrases SET text = $2, language = 'es-MX' WHERE id = $1`, [id, text]);
    expect(await call('updatePhrase', change({ text, level: 'EASY' }))).toMatchObject({ text });
    expect(await refusal('updatePhrase', change({ text: `${text} ≈ 3` }))).toMatchObject({ field: 'text' });
    await call('deletePhrases', { ids: [id] });
  });

  test('shows its image in play, and a run outlives its editing and deleting', async () => {
    const filter = { level: 'HARD', language: 'es' };
    await server.db.query(`DELETE FROM phrases WHERE level = 'HARD' AND language = 'es'`);
    const [first, second] = [await uploadPicture('pink'), await uploadPicture('teal')];
    const { id } = await call('createPhrase', {
      input: phrase({ text: ' Hola,\u00a0 mundo.', imageId: first.id, imageAlt: 'Rosa' }),
    });
    expect(await call('phrases', { filter })).toEqual({ total: 1, phrases: [{ id, text: 'Hola, mundo.' }] });
    const start = (player) => player.send('startTyping', { level: 'HARD', locale: 'ES' });
    const player = await guestOf(server);
    const run = await start(player);
    expect(run.phrase).toMatchObject({ imageUrl: first.url, imageAlt: 'Rosa' });

    await call('updatePhrase', {
      id,
      input: phrase({ text: 'Adiós.', imageId: second.id, imageAlt: 'Verde' }),
    });
    expect((await start(admin)).phrase).toMatchObject({ text: 'Adiós.', imageUrl: second.url });
    expect(await call('deletePhrases', { ids: [id] })).toBe(1);
    expect((await fetch(server.url + first.url)).status).toBe(200);
    const keystrokes = [...run.phrase.text].map((character, index) => ({
      character,
      atMs: (index + 1) * 200,
    }));
    server.clock.advance(run.startsInMs + keystrokes.at(-1).atMs);
    const result = await player.send('finishTyping', { runId: run.id, keystrokes });
    expect(result).toMatchObject({ accuracy: 1, recordable: true });
    expect(await player.send('typingResult', { runId: run.id })).toEqual(result);
  });
});
