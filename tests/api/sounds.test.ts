import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { restoreBackup } from '../../api/features/backup/restore.ts';
import { withSnapshot } from '../../api/features/backup/snapshot.ts';
import { saveBackup } from '../../api/features/backup/write-backup.ts';
import { cleanUp } from '../../api/features/clean-up/clean-up.ts';
import { applyContentMigrations } from '../../api/features/content-migrations/apply.ts';
import { stillHolds } from '../../api/features/content-migrations/ledger.ts';
import { revertContentMigration } from '../../api/features/content-migrations/revert.ts';
import { keepSound, prepareSounds, readSound } from '../../api/features/content/index.ts';
import { PART_BYTES } from '../../api/features/content/sounds/stored-sounds.ts';
import { MAX_SOUND_BYTES } from '../../rules/questions/sound.ts';
import { classOf, teacherOf } from '../support/classroom.ts';
import { createTestDatabase } from '../support/database.ts';
import { DAY_MS } from '../support/lessons.ts';
import { failureOf } from '../support/player.ts';
import { askAbout, soundFile, storedTone, TAG, uploadSound, wavTone } from '../support/sounds.ts';
import { refusalOf, useTestServer } from '../support/suite.ts';
import { ask } from '../support/teacher-world.ts';

const server = useTestServer();
const folder = mkdtempSync(join(tmpdir(), 'speed-mages-sounds-'));
afterAll(() => rmSync(folder, { recursive: true }));

const get = (url, headers = {}, method = 'GET') => fetch(server.url + url, { headers, method });
const bytesOf = async (reply) => Buffer.from(await reply.arrayBuffer());
const newSubject = async (teacher, name = 'Listening') =>
  (await ask(teacher, `mutation { createSubject(name: "${name}", language: "en", inFreePlay: true) { id } }`))
    .id;

describe('a file', () => {
  const TONES = ['tone.mp3', 'tone.m4a', 'tone.ogg', 'tone.opus'].map(soundFile).concat(wavTone(2));
  const [mp3, m4a, ogg, , wav] = TONES;
  const changed = (bytes, at, value) => Buffer.from(bytes).fill(value, at, at + 1);

  test('loses its tags and its cover, and comes back the same from then on', async () => {
    const first = await prepareSounds(TONES);
    expect(first.map(({ format }) => format)).toEqual(['mp3', 'm4a', 'ogg', 'ogg', 'wav']);
    expect(TONES.every((bytes) => bytes.includes(TAG)) && mp3.includes('PNG') && m4a.includes('PNG')).toBe(
      true,
    );
    expect(first.filter(({ bytes }) => bytes.includes(TAG) || bytes.includes('PNG'))).toEqual([]);
    const retitled = Buffer.from(mp3.toString('latin1').replaceAll(TAG, 'catfish'), 'latin1');
    const again = await prepareSounds([...first.map(({ bytes }) => bytes), retitled]);
    expect(again.map(({ id }) => id)).toEqual([...first, first[0]].map(({ id }) => id));
  });

  test('is taken as recorders and tag editors leave it', async () => {
    const streamed = Buffer.from(wav).fill(0xff, 4, 8);
    const id3 = Buffer.from(`TAG${TAG}`.padEnd(128, '\0'));
    const files = [wav, streamed, Buffer.concat([wav, id3]), ogg, Buffer.concat([ogg, id3])];
    const ids = (await prepareSounds(files)).map(({ id, fault }) => id ?? fault);
    expect(ids).toEqual([ids[0], ids[0], ids[0], ids[3], ids[3]]);
    expect(ids.join('')).toMatch(/^[0-9a-f]{320}$/);
  });

  test('is not taken for a cut MP3 by its size, nor for a video by its cover', async () => {
    const ape = Buffer.from(`APETAGEX${TAG}`.padEnd(5_000, '.'));
    const all = await prepareSounds([
      Buffer.concat([soundFile('uncounted.mp3'), ape]),
      soundFile('cover-track.m4a'),
    ]);
    expect(all.map(({ fault, format, bytes }) => fault ?? [format, bytes.includes(TAG)])).toEqual([
      ['mp3', false],
      ['m4a', false],
    ]);
  });

  test('is refused by its content, with the cause', async () => {
    const cut = (bytes) => bytes.subarray(0, 0.8 * bytes.length);
    const refused = {
      SOUND_UNKNOWN: [Buffer.alloc(0), Buffer.from('<html>Not found</html>'), soundFile('lossless.flac')],
      SOUND_IS_VIDEO: [soundFile('video.mp4'), soundFile('video.webm'), Buffer.from('RIFF....AVI LIST')],
      SOUND_DAMAGED: [...TONES.map(cut), mp3.subarray(0, 100), changed(ogg, ogg.length - 50, 7), wavTone(0)],
      // ADPCM, ALAC, and recordings joined end to end.
      SOUND_UNPLAYABLE: [
        changed(wav, 20, 17),
        soundFile('lossless.m4a'),
        Buffer.concat([ogg, ogg]),
        Buffer.concat([mp3, soundFile('uncounted.mp3')]),
      ],
      SOUND_TOO_LARGE: [Buffer.concat([mp3], MAX_SOUND_BYTES + 1)],
    };
    const faults = (await prepareSounds(Object.values(refused).flat())).map(({ fault }) => fault);
    expect(faults).toEqual(Object.entries(refused).flatMap(([fault, files]) => files.map(() => fault)));
  });

  test('that is refused leaves nothing', async () => {
    const teacher = await teacherOf(server);
    for (const [bytes, reason] of [
      [soundFile('video.mp4'), 'SOUND_IS_VIDEO'],
      [Buffer.alloc(1.1 * MAX_SOUND_BYTES), 'SOUND_TOO_LARGE'],
    ])
      expect(await refusalOf(server, () => uploadSound(teacher, bytes))).toMatchObject({
        reason,
        field: 'sound',
      });
  });
});

describe('a sound of 10 MB', () => {
  const source = wavTone((MAX_SOUND_BYTES - wavTone(0).length) / 8_000, 431.7);
  let id, url, whole, size;
  beforeAll(async () => {
    ({ id, url } = await uploadSound(await teacherOf(server), source));
    whole = await bytesOf(await get(url));
    size = whole.length;
  });

  test('is served whole, with its type, for good, at an address that says nothing', async () => {
    expect(source.length).toBe(MAX_SOUND_BYTES);
    expect(url).toMatch(/^\/sounds\/[0-9a-f]{64}$/);
    expect(source.includes(whole.subarray(44))).toBe(true);
    expect(size).toBeGreaterThan(MAX_SOUND_BYTES - 100);
    const head = await get(url, {}, 'HEAD');
    expect(Object.fromEntries(head.headers)).toMatchObject({
      ...{ 'content-type': 'audio/wav', 'content-length': `${size}`, 'accept-ranges': 'bytes' },
      'cache-control': 'public, max-age=31536000, immutable',
    });
    expect((await get(url, { 'if-none-match': head.headers.get('etag') })).status).toBe(304);
    for (const other of ['0'.repeat(64), '%00', '']) expect((await get(`/sounds/${other}`)).status).toBe(404);
  });

  test('is served by ranges', async () => {
    const ranges = {
      '0-1': [0, 1],
      [`${PART_BYTES - 1}-${PART_BYTES}`]: [PART_BYTES - 1, PART_BYTES],
      [`${PART_BYTES}-${3 * PART_BYTES - 1}`]: [PART_BYTES, 3 * PART_BYTES - 1],
      '10000000-': [10_000_000, size - 1],
      '10000000-99999999': [10_000_000, size - 1],
      '-500': [size - 500, size - 1],
      '-99999999': [0, size - 1],
    };
    for (const [range, [start, end]] of Object.entries(ranges)) {
      const reply = await get(url, { range: `bytes=${range}` });
      const isRight = (await bytesOf(reply)).equals(whole.subarray(start, end + 1));
      expect([range, reply.status, reply.headers.get('content-range'), isRight]).toEqual([
        ...[range, 206, `bytes ${start}-${end}/${size}`, true],
      ]);
    }
    for (const range of [`bytes=${size}-`, 'bytes=-0', 'bytes=5-2']) {
      const { status, headers } = await get(url, { range });
      expect([status, headers.get('content-range'), headers.get('cache-control')]).toEqual([
        416,
        `bytes */${size}`,
        'no-store',
      ]);
    }
    for (const range of ['bytes=0-1,50-60', 'bytes=a-b', 'lines=1-2'])
      expect((await get(url, { range }, 'HEAD')).status).toBe(200);
  });

  test('keeps nobody waiting for listeners who have stopped reading', async () => {
    const idle = await Promise.all(Array.from({ length: 6 }, () => get(url)));
    expect((await bytesOf(await get(url))).equals(whole)).toBe(true);
    for (const { body } of idle) await body.cancel();
  });

  test('comes back whole from a backup', async () => {
    const path = join(folder, 'sounds.backup');
    await withSnapshot(server.db, (snapshot) => saveBackup(snapshot, path, { now: server.clock.now() }));
    const { db, drop } = await createTestDatabase((config) =>
      restoreBackup(config, path, { replace: true, now: server.clock.now() }),
    );
    try {
      expect((await readSound(db.manager, id)).bytes.equals(whole)).toBe(true);
    } finally {
      await drop();
    }
  });

  test('that a crash cut short is not served, and is completed by storing it again', async () => {
    await server.db.query('DELETE FROM sound_parts WHERE sound_id = $1 AND number > 30', [id]);
    expect((await get(url)).status).toBe(404);
    await keepSound(server.db.manager, { id, format: 'wav', bytes: whole });
    expect((await readSound(server.db.manager, id)).bytes.equals(whole)).toBe(true);
  });
});

describe('the bank', () => {
  const FIELDS = '{ id transcript sound { id url } }';
  const find = (teacher, filter) =>
    ask(teacher, `query ($filter: QuestionFilter) { questions(filter: $filter) { questions ${FIELDS} } }`, {
      filter,
    }).then(({ questions }) => questions);

  test('needs a stored sound and a transcript, keeps both through an edit, and finds the transcript', async () => {
    const teacher = await teacherOf(server);
    const subjectId = await newSubject(teacher);
    const soundId = await storedTone(server, 500);
    for (const [fields, reason, field] of [
      [{ transcript: ' ' }, 'TRANSCRIPT_NEEDED', 'transcript'],
      [{ transcript: 'a'.repeat(10_001) }, 'TRANSCRIPT_TOO_LONG', 'transcript'],
      [{ transcript: 'a\0' }, 'TEXT_UNSTORABLE', 'transcript'],
      [{ soundId: '0'.repeat(64) }, 'NOT_FOUND', 'soundId'],
    ])
      expect(await failureOf(askAbout(teacher, { subjectId, soundId, ...fields }))).toMatchObject({
        reason,
        field,
      });

    const { id } = await askAbout(teacher, { subjectId, soundId, transcript: ' Un <b>àguila\r\ncrida ' });
    const edit = (fields) =>
      ask(
        teacher,
        `mutation ($id: ID!, $input: QuestionInput!) { updateQuestion(id: $id, input: $input) ${FIELDS} }`,
        {
          id,
          input: { subjectId, level: 'HARD', kind: 'TEXT', text: 'Who?', ...fields },
        },
      );
    const kept = { id, transcript: 'Un <b>àguila\ncrida', sound: { id: soundId, url: `/sounds/${soundId}` } };
    expect(await edit({})).toEqual(kept);
    expect(await find(teacher, { search: '<b>AGUILA' })).toEqual([kept]);
    expect(await edit({ soundId: null })).toEqual({ id, sound: null, transcript: null });
  });

  test('copies questions that differ only in their sounds, once each', async () => {
    const teacher = await teacherOf(server);
    const [subjectId, other] = [await newSubject(teacher), await newSubject(teacher, 'Other')];
    const soundIds = [await storedTone(server, 510), await storedTone(server, 520)];
    const copy = ({ id }) =>
      ask(teacher, `mutation { copyQuestions(ids: ["${id}"], subjectId: "${other}") }`);
    for (const soundId of soundIds) {
      const question = await askAbout(teacher, { subjectId, soundId });
      expect([await copy(question), await copy(question)]).toEqual([1, 0]);
    }
    expect((await find(teacher, { subjectId: other })).reverse()).toMatchObject(
      soundIds.map((id) => ({ sound: { id }, transcript: 'A cat purrs' })),
    );
  });

  test('takes a sound from a data file, and a revert brings back the one before', async () => {
    const migrate = (name, sound) => {
      const question = {
        key: 'heard',
        subject: 'ear',
        level: 'EASY',
        kind: 'TEXT',
        text: 'Who?',
        rightAnswers: ['A'],
      };
      const data = {
        subjects: [{ key: 'ear', name: 'Ear', language: 'en' }],
        questions: [{ ...question, sound }],
      };
      writeFileSync(join(folder, `${name}.json`), JSON.stringify(data));
      writeFileSync(
        join(folder, `${name}.mjs`),
        `export const up = (content) => content.seed('./${name}.json');`,
      );
      return applyContentMigrations(server, folder);
    };
    const seeded = () =>
      server.db.query(
        `SELECT format, transcript FROM questions LEFT JOIN sounds ON sounds.id = sound_id WHERE key = 'heard'`,
      );
    for (const name of ['tone.ogg', 'video.mp4']) writeFileSync(join(folder, name), soundFile(name));
    const sound = { file: 'tone.ogg', transcript: 'An A' };
    await expect(migrate('a', { file: 'tone.ogg' })).rejects.toThrow('questions[0].sound.transcript');
    await expect(migrate('a', { ...sound, file: 'lost.mp3' })).rejects.toThrow(
      '"lost.mp3" of "heard" cannot be used',
    );
    await expect(migrate('a', { ...sound, file: 'video.mp4' })).rejects.toThrow('The file is a video.');
    await migrate('a', sound);
    await migrate('b', undefined);
    expect(await seeded()).toEqual([{ format: null, transcript: null }]);
    await revertContentMigration(server.db);
    expect(await seeded()).toEqual([{ format: 'ogg', transcript: 'An A' }]);
    await revertContentMigration(server.db);
    expect(await seeded()).toEqual([]);
  });

  test('keeps a sound that someone gave to a question seeded by 0.1.0', async () => {
    const [{ id }] = await server.db.query(`SELECT id FROM questions WHERE key IS NOT NULL LIMIT 1`);
    const row = await server.db.manager.findOneBy('questions', { id });
    expect(stillHolds(row, { text: row.text })).toBe(true);
    expect(stillHolds({ ...row, soundId: await storedTone(server, 530) }, { text: row.text })).toBe(false);
  });
});

describe('a transcript', () => {
  async function lesson(hertz) {
    const { id, teacher, pupils } = await classOf(server, { pupils: 2 });
    const soundId = await storedTone(server, hertz);
    const subjectWith = async (name, fields) => {
      const subjectId = await newSubject(teacher, name);
      await askAbout(teacher, { subjectId, soundId, ...fields });
      return { subjectIds: [subjectId] };
    };
    const allow = (pupil, isAllowed) =>
      ask(
        teacher,
        `mutation { updatePupil(classId: "${id}", playerId: "${pupil.account.id}", readsTranscripts: ${isAllowed}) {
          pupils { id readsTranscripts } } }`,
      );
    return { id, teacher, pupils, allow, subjectWith, soundUrl: `/sounds/${soundId}` };
  }

  test('comes with the result, the review and the answer’s version, and not before', async () => {
    const {
      pupils: [pupil],
      subjectWith,
      soundUrl,
    } = await lesson(600);
    const opened = await pupil.startBattle(await subjectWith('One'));
    expect(opened.scroll).toMatchObject({ soundUrl, transcript: null });
    expect(JSON.stringify([opened, await pupil.save(), await ask(pupil, '{ myData }')])).not.toContain(
      'purrs',
    );
    const heard = { soundUrl, transcript: 'A cat purrs' };
    expect((await pupil.answerWrong()).battle.lastResult).toMatchObject(heard);
    // The same question again.
    expect(JSON.stringify([await pupil.openSpell(), await ask(pupil, '{ myData }')])).not.toContain('purrs');
    await pupil.play('GIVE_UP');
    const review = `{ battleReview(battleId: "${pupil.battle.id}") { misses { soundUrl transcript } } }`;
    expect((await ask(pupil, review)).misses).toEqual([heard]);
    expect(
      await server.db.query(
        `SELECT question #>> '{sound,transcript}' AS transcript FROM answers
         JOIN question_versions versions ON versions.id = version_id WHERE source_id = $1`,
        [pupil.battle.id],
      ),
    ).toEqual([{ transcript: 'A cat purrs' }]);
  });

  test('is on the open scroll of just the pupil who is allowed it, for as long as they are', async () => {
    const { id, teacher, pupils, allow, subjectWith } = await lesson(610);
    const course = await subjectWith('One');
    for (const pupil of pupils) await pupil.startBattle(course);
    const [deaf] = pupils;
    const shown = () =>
      Promise.all(pupils.map(async (pupil) => (await pupil.save()).battle.scroll.transcript));
    expect((await allow(deaf, true)).pupils).toContainEqual({ id: deaf.account.id, readsTranscripts: true });
    expect(await shown()).toEqual(['A cat purrs', null]);
    expect(await ask(deaf, '{ myClasses { readsTranscripts } }')).toEqual([{ readsTranscripts: true }]);
    await allow(deaf, false);
    expect(await shown()).toEqual([null, null]);

    await allow(deaf, true);
    expect(
      (await deaf.startBattle({ ...(await subjectWith('Two', { text: 'Who?' })), kind: 'PRACTICE' })).scroll
        .transcript,
    ).toBe('A cat purrs');
    await ask(teacher, `mutation { removePupil(classId: "${id}", playerId: "${deaf.account.id}") { id } }`);
    expect(JSON.stringify(await deaf.save())).not.toContain('purrs');
  });

  test('is kept back in one battle while another asks something else about the same sound', async () => {
    const {
      pupils: [pupil],
      subjectWith,
      soundUrl,
    } = await lesson(620);
    const exam = await pupil.startBattle(await subjectWith('Exam'));
    const other = await subjectWith('Drill', { text: 'What does it do?', rightAnswers: ['purr'] });
    const { id } = await pupil.startBattle({ ...other, kind: 'PRACTICE' });
    const step = await pupil.answerWrong();
    expect(step.battle.lastResult).toMatchObject({ soundUrl, transcript: null });
    const replies = [step, await pupil.send('battle', { id }), await pupil.play('GIVE_UP')];
    const review = () => ask(pupil, `{ battleReview(battleId: "${id}") { misses { transcript } } }`);
    expect(JSON.stringify(replies)).not.toContain('A cat');
    expect((await review()).misses).toEqual([{ transcript: null }]);

    pupil.battle = exam;
    await pupil.answerRight();
    expect((await review()).misses).toEqual([{ transcript: 'A cat purrs' }]);
  });

  test('does not make one question of two that differ only in their sounds', async () => {
    const {
      pupils: [pupil],
      subjectWith,
    } = await lesson(630);
    await pupil.startBattle(await subjectWith('Exam'));
    const other = await subjectWith('Drill', {
      soundId: await storedTone(server, 640),
      transcript: 'A cat mews',
    });
    await pupil.startBattle({ ...other, kind: 'PRACTICE' });
    expect((await pupil.answerRight()).battle.lastResult.transcript).toBe('A cat mews');
  });
});

test('a sound goes, with its parts, a month after nothing needs it', async () => {
  const {
    teacher,
    pupils: [pupil],
  } = await classOf(server, { pupils: 1 });
  const subjectId = await newSubject(teacher);
  const ids = [];
  for (const hertz of [700, 710, 720, 730]) ids.push(await storedTone(server, hertz));
  const [unused, answered, open, inBank] = ids;
  const { id } = await askAbout(teacher, { subjectId, soundId: answered });
  const attach = (soundId) =>
    server.db.query('UPDATE questions SET sound_id = $2 WHERE id = $1', [id, soundId]);
  await pupil.startBattle({ subjectIds: [subjectId] });
  await attach(open);
  await pupil.answerRight();
  await attach(inBank);
  const left = async (days) => {
    server.clock.advance(days * DAY_MS);
    await cleanUp(server);
    const rows = await server.db.query('SELECT sound_id FROM sound_parts WHERE sound_id = ANY($1::text[])', [
      ids,
    ]);
    return ids.filter((one) => rows.some(({ sound_id }) => sound_id === one));
  };
  await left(0);
  expect(await left(29)).toEqual(ids);
  expect(await left(2)).toEqual([answered, open, inBank]);
  expect((await get(`/sounds/${unused}`)).status).toBe(404);
});
