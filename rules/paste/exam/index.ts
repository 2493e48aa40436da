import { guessLanguage } from '../../guess-language.ts';
import { isFit } from '../checked.ts';
import type { Line } from '../lines.ts';
import { notAQuestion, Notes } from '../notes.ts';
import type { Paste, PasteOptions } from '../paste.ts';
import { asks, FORM_HINT, PAGE_NUMBER } from '../wording.ts';
import { applyKeys } from './apply-keys.ts';
import { placed } from './asides.ts';
import { entriesOf } from './entries.ts';
import { inlineAnswerOf, type Separator } from './inline-answer.ts';
import { withoutKeys } from './key-list.ts';
import type { Part } from './part.ts';
import { questionsOf } from './questions.ts';
import { withRoles } from './roles.ts';
import { shapesOf } from './shapes.ts';
import { unpacked } from './unpack.ts';

/** What printing adds. A page may end anywhere, even between two options. */
function withoutPrintMarks(lines: Line[], notes: Notes): Line[] {
  return lines.filter(({ line, text, isCode }) => {
    const isKept = isCode || !(PAGE_NUMBER.test(text.text) || FORM_HINT.test(text.text));
    if (!isKept) notes.unused(line, notAQuestion(text.text));
    return isKept;
  });
}

/** With no number, label or cue anywhere, a few question marks among sentences do not make a test. */
function isProse(parts: Part[]): boolean {
  if (parts.some(({ role }) => ['HEAD', 'OPTION', 'PAIR', 'ANSWER'].includes(role))) return false;
  const statements = parts.filter(
    ({ text }) => /[.!]$/.test(text.text) && !asks(text.text) && !inlineAnswerOf(text),
  );
  const questions = parts.filter(({ text }) => asks(text.text));
  return statements.length * 3 > parts.length * 2 && statements.length > questions.length * 5;
}

/** Null for prose. */
export function readTest(all: Line[], options: PasteOptions, separator?: Separator): Paste | null {
  const notes = new Notes();
  const { lines, keys } = withoutKeys(withoutPrintMarks(all, notes));
  const parts = withRoles(unpacked(lines));
  const { title, entries } = placed(entriesOf(parts, separator), notes);
  if (!options.readAs && isProse(parts)) return null;
  applyKeys(keys, entries, notes);
  const shaped = shapesOf(entries, notes, separator);
  const language = options.language ?? guessLanguage(shaped.map(({ stem }) => stem.text));
  const questions = questionsOf(shaped, language ?? options.usualLanguage, notes)
    .map((question) => ({ ...question, language }))
    .filter((question) => isFit(question, notes));
  return { readAs: 'QUESTIONS', title, language, questions, notes: notes.inOrder(), wordList: null };
}
