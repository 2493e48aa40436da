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

/** Spellings that are common in the single words of one language, and rare in those of its neighbours. */
const SPELLINGS: Record<string, RegExp> = {
  ca: /l·l|[àò]|[^q]ü|ç$|ç[aou]r?$|ny|t[xgj]|[aeiou]ix|^x|ll$|ig$|ció$|itat$|è[^r]*[ac]$|[aeo]u$|[^aeiou][aiu]t$|dre$|ure$|^els? |^les |^l'|[^i]ó$|í$/,
  es: /ñ|á|ón$|dad$|[^aeiou ]o$|[^qg]ue|ie[rnlmdv][a-z]*[aoe]$|z[aou]|[aeiou]z$|j[aeo]$|^(?:el|los|las) |ch[ao]|ill[ao]$/,
  en: /^to |^the |^an? |th|sh|w|k|ee|oo|ea[^u]|oa|[^n ]y$|gh|ph|dg|ing$|^s[ptcnlm]|(?:pp|tt|nn|ff)(?:er|le)|[^aeiou][aiou][cfkmptv]e$/,
  fr: /[êâîôûëœ]|eau|eux?$|oi[rsnxt]|ou[a-z]|ée|^(?:le|une|du|des) |ette$|eur$|ille$|ai[nts]|^é|è.e$|ien$/,
  de: /[äöß]|sch|^(?:der|die|das) |ung$|[hk]eit$|ei[^x]|tz|pf|cht|[^aeiou]en$|[aeiou]h[lmnr]/,
  it: /zz|cch|cci|ggi|gli|zione$|^(?:il|lo|gli) |(?:tt|ss|nn|pp|cc)[oi]$|[aei]re$/,
};
const LEAST_WORDS = 3;
const LEAST_SHARE_OF_WORDS = 0.25;
const LEAD_IN_WORDS = 1.6;

/** The same for a column of a word list, which has few of the little words that tell a sentence's language. */
export function guessLanguageOfWords(words: string[]): string | null {
  const sample = words.slice(0, SAMPLE_TEXTS).map((word) => word.slice(0, SAMPLE_CHARACTERS).toLowerCase());
  const [best, second] = Object.entries(SPELLINGS)
    .map(([language, spelling]) => ({ language, count: sample.filter((word) => spelling.test(word)).length }))
    .sort((one, other) => other.count - one.count);
  const needed = Math.max(
    LEAST_WORDS,
    LEAST_SHARE_OF_WORDS * sample.length,
    LEAD_IN_WORDS * (second?.count ?? 0),
  );
  return guessLanguage(words) ?? (best && best.count >= needed ? best.language : null);
}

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
