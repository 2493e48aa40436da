import { decodeHTMLStrict } from 'entities';
import { levelNamed } from '../entries/words.ts';
import type { Reading, ReadOptions } from '../reading.ts';
import { TAKEN_AS_PHRASES } from './file-reasons.ts';
import { linesOf } from './lines.ts';
import { readEntries } from './read-entries.ts';

const baseName = (fileName: string): string => fileName.split(/[\\/]/).at(-1) ?? '';

/** Phrases hold commas, so only their file's name can tell them from a sheet with no headers. */
export const isPhraseFile = (fileName: string): boolean =>
  /^(frases|phrases).*\.txt$/i.test(baseName(fileName));

export async function readPhrases(text: string, options: ReadOptions): Promise<Reading> {
  const level =
    baseName(options.fileName)
      .split(/[^\p{L}\p{M}]+/u)
      .map(levelNamed)
      .find(Boolean) ?? null;
  const collector = await readEntries(linesOf(text), options, (phrase, into) =>
    into.phrase(phrase.line, () => ({
      text: decodeHTMLStrict(phrase.text),
      level,
      language: null,
      image: null,
    })),
  );
  if (!isPhraseFile(options.fileName)) collector.warn(1, TAKEN_AS_PHRASES);
  return collector.reading('phrases');
}
