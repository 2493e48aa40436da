import { languageOf, localeOf } from '../locale.ts';

/** Without case, accents or outer spaces, to compare words as people type them. */
export const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** The options of a true/false question, true first. */
export const TRUE_FALSE = {
  ca: ['Cert', 'Fals'],
  es: ['Verdadero', 'Falso'],
  en: ['True', 'False'],
} as const;

/** In English when the game has no words in that language. */
export const trueAndFalse = (language: string): readonly [string, string] =>
  TRUE_FALSE[languageOf(localeOf(language) ?? 'EN')];

/** Null when the word is neither true nor false in Catalan, Spanish or English. */
export function truthNamed(word: string): boolean | null {
  const name = folded(word);
  if (/^(t|true|v|cert|cierto|veritat|vertader|verdader[oa]?)$/.test(name)) return true;
  return /^(f|false|fals[oa]?)$/.test(name) ? false : null;
}
