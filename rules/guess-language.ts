import type { Language } from './locale.ts';

const SAMPLE_TEXTS = 300;
const SAMPLE_CHARACTERS = 500;
const LEAST_DIFFERENT_CLUES = 2;
const LEAD = 2;
/** Fewer than this in every word are chance: French and Italian share a few short words with these three. */
const LEAST_SHARE = 0.08;

const wordsOf = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Common words and spellings of each language that the other two lack. */
const CLUES: Record<Language, { words: Set<string>; spelling: RegExp }> = {
  ca: {
    words:
      wordsOf(`quin quina quins quines quant quanta quants quantes què és són els amb per dels als pel aquest
      aquesta aquests aquestes més com quan també però molt seva seu fa té hi ho va següent següents tria`),
    spelling: /^d'.|l·l|ció$|itat$|[^c]ò/,
  },
  es: {
    words:
      wordsOf(`cuál cuáles cual qué quién cómo cuándo dónde cuánto cuánta cuántos cuántas los las con por para y
      más este estos estas su sus hay fue tiene muy pero también como cuando siguiente siguientes elige`),
    spelling: /^¿|ñ|ción$|ciones$|idad$/,
  },
  en: {
    words:
      wordsOf(`the of and is are was were which what who how when where why does do did to in with for from
      this that these it its by many not following`),
    spelling: /..ing$/,
  },
};

/** The language that these texts are written in, or null if their words leave it in doubt. */
export function guessLanguage(texts: string[]): Language | null {
  const sample = texts.slice(0, SAMPLE_TEXTS).map((text) => text.slice(0, SAMPLE_CHARACTERS));
  const words =
    sample
      .join(' ')
      .normalize('NFC')
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/¿|[\p{L}·']+/gu) ?? [];
  const scores = Object.entries(CLUES).map(([language, clues]) => ({
    language: language as Language,
    found: words.filter((word) => clues.words.has(word) || clues.spelling.test(word)),
  }));
  const [best, second] = scores.sort((one, other) => other.found.length - one.found.length);
  const needed = Math.max(LEAD * (second?.found.length ?? 0), LEAST_SHARE * words.length);
  const isClear = best && best.found.length >= needed && new Set(best.found).size >= LEAST_DIFFERENT_CLUES;
  return isClear ? best.language : null;
}
