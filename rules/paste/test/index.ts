import { guessLanguage } from '../../guess-language.ts';
import { isFit } from '../checked.ts';
import type { Line } from '../lines.ts';
import { Notes } from '../notes.ts';
import type { Paste, PasteOptions } from '../paste.ts';
import { applyKeys } from './apply-keys.ts';
import { placed } from './asides.ts';
import { entriesOf, type Entry } from './entries.ts';
import type { Separator } from './inline-answer.ts';
import { withoutKeys } from './key-list.ts';
import { questionsOf } from './questions.ts';
import { type Part, withRoles } from './roles.ts';
import { shapesOf } from './shapes.ts';
import { unpacked } from './unpack.ts';

/** Two columns may go down a page, as `a) c)` above `b) d)`. */
function inLetterOrder<Option extends { value: number | null }>(options: Option[]): Option[] {
  const values = new Set(options.map(({ value }) => value));
  return values.size === options.length
    ? options.toSorted((one, other) => (one.value ?? 0) - (other.value ?? 0))
    : options;
}

/** With no number, label or cue anywhere, a few question marks do not make a test. */
const isProse = (parts: Part[], entries: Entry[]): boolean =>
  parts.every(({ role }) => !['HEAD', 'OPTION', 'PAIR', 'ANSWER'].includes(role)) &&
  entries.reduce((sum, { body }) => sum + body.length, 0) * 2 <
    parts.filter(({ role }) => role === 'TEXT').length - 1;

/** Null for prose. */
export function readTest(all: Line[], options: PasteOptions, separator?: Separator): Paste | null {
  const notes = new Notes();
  const { lines, keys } = withoutKeys(all);
  const parts = withRoles(unpacked(lines));
  const { title, entries } = placed(entriesOf(parts, separator), notes);
  if (!options.readAs && isProse(parts, entries)) return null;
  for (const entry of entries) entry.options = inLetterOrder(entry.options);
  applyKeys(keys, entries, notes);
  const shaped = shapesOf(entries, notes, separator);
  const language = options.language ?? guessLanguage(shaped.map(({ stem }) => stem.text));
  const questions = questionsOf(shaped, language ?? options.usualLanguage, notes)
    .map((question) => ({ ...question, language }))
    .filter((question) => isFit(question, notes));
  return { readAs: 'QUESTIONS', title, language, questions, notes: notes.inOrder(), wordList: null };
}
