import { decodeHTMLStrict } from 'entities';
import { linesOf } from '../shared/lines.ts';
import { readEntries } from '../shared/read-entries.ts';
import type { Bank, BankFile, Format, Reading, ReadOptions, Source } from '../shared/reading.ts';
import { baseName, isPhraseFile, levelNamed } from '../shared/words.ts';
import { guardEntities } from '../shared/writing.ts';

async function read({ text }: Source, options: ReadOptions): Promise<Reading> {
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
  return collector.reading('phrases');
}

const LEVEL_NAMES = { EASY: 'facil', MEDIUM: 'mitja', HARD: 'dificil' };

function write({ phrases, questions }: Bank): BankFile {
  const [level, ...others] = new Set(phrases.map((phrase) => phrase.level));
  return {
    // The name is all that tells the level of a file of phrases, so it names one only when they share it.
    fileName: level && others.length === 0 ? `frases_${LEVEL_NAMES[level]}.txt` : 'frases.txt',
    mimeType: 'text/plain',
    content: phrases.map(({ text }) => `${guardEntities(text).replaceAll('\n', ' ')}\n`).join(''),
    leftOut: questions.length,
  };
}

export const phraseList: Format = {
  id: 'phrases',
  sniff: ({ text }, { fileName, readAs }) =>
    text !== '' && (readAs ? readAs === 'PHRASES' : isPhraseFile(fileName)),
  read,
  write,
};
