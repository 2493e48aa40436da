// Reads tests and word lists as people write them. It runs on every keystroke of the preview, so its time is linear.
import { escapeText } from '../questions/formatting.ts';
import { hasPartsOfTest, kindOfTable } from './kind-of-text.ts';
import { linesOf } from './lines.ts';
import { readPairs } from './list/index.ts';
import { pairsOf } from './list/pairs.ts';
import { type Table, tableOf } from './list/rows.ts';
import { cutsAt } from './list/separators.ts';
import { Notes, PROSE } from './notes.ts';
import type { DocumentLine, Paste, PasteOptions } from './paste.ts';
import { readTest } from './exam/index.ts';
import type { Separator } from './exam/inline-answer.ts';
import { isRoutine, ORDER } from './wording.ts';

export { namesTotal } from './list/figures.ts';
export { readPairs } from './list/index.ts';
export { PROSE, TOTAL_ROW } from './notes.ts';
export type * from './paste.ts';
export { measureIn } from './exam/typed-answer.ts';
export { TITLE_WORD } from './wording.ts';

function readList(table: Table, options: PasteOptions): Paste {
  const notes = new Notes();
  const { title, pairs } = pairsOf(table, notes);
  const list = readPairs(pairs, options, notes);
  // `go` asks for `went` only under `Write the past tense`.
  if (title && ORDER.test(title) && !isRoutine(title) && list.wordList.direction === 'LEFT_TO_RIGHT')
    for (const { question } of list.questions) question.passage = escapeText(title);
  return { ...list, title, wordList: { ...list.wordList, separator: table.separator.sign } };
}

const separatorIn =
  ({ separator }: Table): Separator =>
  (text) => {
    const cut = cutsAt(separator, text).find(({ sign }) => sign === separator.sign);
    return cut ? [cut.end, cut.start] : null;
  };

export function readPaste(source: string | DocumentLine[], options: PasteOptions): Paste {
  const { readAs } = options;
  const lines = linesOf(source);
  const table =
    readAs === 'WORD_LIST' || !hasPartsOfTest(lines) ? tableOf(lines, readAs === 'WORD_LIST') : null;
  const kind = table && kindOfTable(table);
  if (table && (readAs ?? kind) === 'WORD_LIST') return readList(table, options);
  const test =
    readAs === 'WORD_LIST' ? null : readTest(lines, options, table && kind ? separatorIn(table) : undefined);
  if (test && (test.questions.length > 0 || test.notes.some((note) => note.kind === 'SKIPPED'))) return test;
  const notes = lines.slice(0, 1).map(({ line }) => ({ line, kind: 'UNUSED' as const, reason: PROSE }));
  return {
    readAs: null,
    title: null,
    language: options.language ?? null,
    questions: [],
    notes,
    wordList: null,
  };
}
