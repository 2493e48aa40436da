import type { Level } from '../../../rules/level.ts';
import type { ReadOptions } from './reading.ts';

/** Without case, accents or outer spaces, to compare words as people type them. */
export const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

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

/** The options of a true/false question, true first. */
export const TRUE_FALSE = {
  ca: ['Cert', 'Fals'],
  es: ['Verdadero', 'Falso'],
  en: ['True', 'False'],
} as const;

/** In the language that the question will be saved in, or in English when the game has no words in that one. */
export function trueFalseIn(own: string | null, options: ReadOptions): readonly [string, string] {
  const [code] = (options.language ?? own ?? options.usualLanguage ?? options.reasonsIn)
    .toLowerCase()
    .split('-');
  return TRUE_FALSE[code === 'ca' || code === 'es' ? code : 'en'];
}

/** Null when the word is neither true nor false in Catalan, Spanish or English. */
export function truthNamed(word: string): boolean | null {
  const name = folded(word);
  if (/^(t|true|v|cert|cierto|veritat|vertader|verdader[oa]?)$/.test(name)) return true;
  return /^(f|false|fals[oa]?)$/.test(name) ? false : null;
}

export const baseName = (fileName: string): string => fileName.split(/[\\/]/).at(-1) ?? '';

/** Phrases hold commas, so only their file's name can tell them from a sheet with no headers. */
export const isPhraseFile = (fileName: string): boolean =>
  /^(frases|phrases).*\.txt$/i.test(baseName(fileName));
