// Each file in sounds/ holds a 440 Hz tone, made with ffmpeg. Those named tone last 2 s and have TAG in every field that
// their format has; the MP3 and the M4A also have a PNG for a cover.
import { readFileSync } from 'node:fs';
import { prepareJob } from '../../api/features/content/sounds/prepare-sounds.ts';
import { keepSound } from '../../api/features/content/sounds/stored-sounds.ts';
import { ask } from './teacher-world.ts';

export const TAG = 'giraffe';

export const soundFile = (name: string) => readFileSync(new URL(`sounds/${name}`, import.meta.url));

function chunk(name: string, ...contents: Buffer[]) {
  const body = Buffer.concat(contents);
  const head = Buffer.alloc(8, name);
  head.writeUInt32LE(body.length, 4);
  return Buffer.concat([head, body, Buffer.alloc(body.length % 2)]);
}

/** 8,000 bytes a second, with TAG for a title both before and after the samples. */
export function wavTone(seconds: number, hertz = 440) {
  const samples = Buffer.alloc(Math.round(8_000 * seconds));
  for (let n = 0; n < samples.length; n++)
    samples[n] = 128 + 60 * Math.sin((2 * Math.PI * hertz * n) / 8_000);
  const format = Buffer.from('01000100401f0000401f000001000800', 'hex');
  const title = chunk('LIST', Buffer.from('INFO'), chunk('INAM', Buffer.from(`${TAG}\0`)));
  return chunk('RIFF', Buffer.from('WAVE'), chunk('fmt ', format), title, chunk('data', samples), title);
}

export const uploadSound = (staff, bytes: Buffer) =>
  ask(staff, 'mutation ($base64: String!) { uploadSound(base64: $base64) { id url } }', {
    base64: bytes.toString('base64'),
  });

/** Stores a short tone without the process that an upload starts, and gives its id. */
export async function storedTone({ db }, hertz: number, seconds = 0.1) {
  const { all } = await prepareJob({ files: [{ bytes: wavTone(seconds, hertz) }] });
  await keepSound(db.manager, all[0]);
  return all[0].id;
}

/** Adds a typed question, given at least its `subjectId` and `soundId`. */
export const askAbout = (staff, fields) =>
  ask(staff, 'mutation ($input: QuestionInput!) { createQuestion(input: $input) { id } }', {
    input: {
      ...{ level: 'EASY', kind: 'TEXT', text: 'Which animal is it?', rightAnswers: ['cat'] },
      ...{ transcript: 'A cat purrs', ...fields },
    },
  });
