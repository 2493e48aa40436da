import { expect } from '@jest/globals';
import { readBank } from '../../api/formats/index.ts';
import type { Reading } from '../../api/formats/shared/reading.ts';

export const OPTIONS = { fileName: 'bank.txt', reasonsIn: 'en' } as const;

export const read = (file, options = {}) => readBank(Buffer.from(file), { ...OPTIONS, ...options });

/** Each question on a line: its kind, its text, its options and its right answers. */
export const outline = ({ questions }: Reading): string[] =>
  questions.map(
    ({ kind, text, options, rightAnswers }) =>
      `${kind} ${text} [${options.join('|')}] ${rightAnswers.join('|')}`,
  );

export const rights = ({ questions }) => questions.map(({ rightAnswers }) => rightAnswers.join('+'));

export const withUnits = ({ questions }) =>
  questions.map(({ rightAnswers, unit }) => rightAnswers.join('+') + (unit ? ` ${unit}` : ''));

export const note = (line: number, words: string): unknown => ({
  line,
  reason: expect.stringContaining(words),
});
