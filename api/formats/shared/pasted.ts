// Between the formats and the reader of pasted text, which text files, documents and two-column sheets share.
import type { Paste, PastedQuestion, PasteOptions } from '../../../rules/paste/index.ts';
import { contentOf, type WholeBody } from '../../../rules/questions/question.ts';
import type { ReadQuestion } from './answers.ts';
import { readEntries } from './read-entries.ts';
import type { Note, Reading, ReadOptions } from './reading.ts';
import type { Warn } from './reasons.ts';

/** A file's list goes left to right unless the person says otherwise, whatever it holds. */
export const pasteOptionsOf = ({ readAs, wordList, ...options }: ReadOptions): PasteOptions => ({
  readAs: readAs === 'PHRASES' ? undefined : readAs,
  language: options.language,
  usualLanguage: options.usualLanguage ?? options.reasonsIn,
  wordList: { ...wordList, direction: wordList?.direction ?? 'LEFT_TO_RIGHT' },
});

function readQuestionOf(pasted: PastedQuestion, paste: Paste): ReadQuestion {
  const { body, ...content } = contentOf(pasted.question);
  const { gaps, ...answers }: Partial<WholeBody> = body;
  return {
    ...{ rightAnswers: [], subject: null, level: null, damage: null, image: null },
    ...content,
    ...answers,
    gaps: gaps?.map(({ kind, rightAnswers, unit }) => ({ kind, rightAnswers, unit })),
    // A test's language is only a guess, which the import makes for every format alike.
    language: paste.wordList ? pasted.language : null,
    missingImage: pasted.missingImage ?? null,
    missingMedia: pasted.missingMedia,
    awaitsKey: pasted.awaitsKey,
  };
}

const byLine = (one: Note, other: Note): number => one.line - other.line;

/** `attach` adds what the text could not hold, such as pictures. */
export async function readingOfPaste(
  format: string,
  paste: Paste,
  options: ReadOptions,
  attach?: (pasted: PastedQuestion, question: ReadQuestion, warn: Warn) => ReadQuestion,
): Promise<Reading> {
  const collector = await readEntries(paste.questions, options, (pasted, into) =>
    into.question(pasted.line, (warn) => {
      const question = readQuestionOf(pasted, paste);
      return attach?.(pasted, question, warn) ?? question;
    }),
  );
  for (const { line, kind, reason } of paste.notes)
    if (kind === 'SKIPPED') collector.skip(line, reason);
    else collector.warn(line, reason);
  const reading = collector.reading(format);
  return {
    ...reading,
    skipped: reading.skipped.sort(byLine),
    warnings: reading.warnings.sort(byLine),
    title: paste.title,
    wordList: paste.wordList && { left: paste.wordList.left, right: paste.wordList.right },
  };
}
