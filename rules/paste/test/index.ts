import { guessLanguage } from '../../guess-language.ts';
import { isFit } from '../checked.ts';
import type { Line } from '../lines.ts';
import { Notes } from '../notes.ts';
import type { Paste, PasteOptions } from '../paste.ts';
import { applyKeys } from './apply-keys.ts';
import { placed } from './asides.ts';
import { entriesOf } from './entries.ts';
import type { Separator } from './inline-answer.ts';
import { withoutKeys } from './key-list.ts';
import { questionsOf } from './questions.ts';
import { withRoles } from './roles.ts';
import { shapesOf } from './shapes.ts';
import { unpacked } from './unpack.ts';

/** Two columns may go down a page, as `a) c)` above `b) d)`. */
function inLetterOrder<Option extends { value: number | null }>(options: Option[]): Option[] {
  const values = new Set(options.map(({ value }) => value));
  return values.size === options.length
    ? options.toSorted((one, other) => (one.value ?? 0) - (other.value ?? 0))
    : options;
}

export function readTest(all: Line[], options: PasteOptions, separator?: Separator): Paste {
  const notes = new Notes();
  const { lines, keys } = withoutKeys(all);
  const { title, entries } = placed(entriesOf(withRoles(unpacked(lines)), separator), notes);
  for (const entry of entries) entry.options = inLetterOrder(entry.options);
  applyKeys(keys, entries, notes);
  const shaped = shapesOf(entries, notes, separator);
  const language = options.language ?? guessLanguage(shaped.map(({ stem }) => stem.text));
  const questions = questionsOf(shaped, language ?? options.usualLanguage, notes)
    .map((question) => ({ ...question, language }))
    .filter((question) => isFit(question, notes));
  return { readAs: 'QUESTIONS', title, language, questions, notes: notes.inOrder(), wordList: null };
}
