import type { Level } from '../../../rules/level.ts';
import { folded, trueAndFalse } from '../../../rules/questions/words.ts';
import type { ReadOptions } from './reading.ts';

export { folded, TRUE_FALSE, truthNamed } from '../../../rules/questions/words.ts';

const LEVEL_WORDS: [Level, RegExp][] = [
  ['EASY', /^(easy|facil(s|es)?|low|baix|baixa|baj[oa]|basic[oa]?)$/],
  ['MEDIUM', /^(medium|normal(s|es)?|mitja(na|ns|nes)?|mig|medi[oa]s?|intermedi([oa]|ate)?)$/],
  ['HARD', /^(hard|difficult|dificil(s|es)?|high|alt[oa]?|advanced|avancat|avanzado)$/],
];

/** The level that a word names in Catalan, Spanish or English. */
export function levelNamed(word: string): Level | null {
  const name = folded(word);
  return LEVEL_WORDS.find(([, words]) => words.test(name))?.[0] ?? null;
}

/** In the language that the question will be saved in. */
export const trueFalseIn = (own: string | null, options: ReadOptions): readonly [string, string] =>
  trueAndFalse(options.language ?? own ?? options.usualLanguage ?? options.reasonsIn);

export const baseName = (fileName: string): string => fileName.split(/[\\/]/).at(-1) ?? '';

/** Phrases hold commas, so only their file's name can tell them from a sheet with no headers. */
export const isPhraseFile = (fileName: string): boolean =>
  /^(frases|phrases).*\.txt$/i.test(baseName(fileName));
