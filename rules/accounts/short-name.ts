/** Words that lead up to a surname, and so give no initial. */
const PARTICLES = new Set(
  `de del dels la las los les el els l d i y e da das do dos di du della le van von der den ten ter
   al ben bin bint ibn ould بن بنت ابن آل`.split(/\s+/),
);

/** The same, where they are joined to it: d'Alòs, al-Fassi, الفاسي. */
const JOINED_PARTICLE = /^(?:[dl]['’]|[ae]l-|ال)(?=\p{L})/iu;

// Hyphens, apostrophes and the dot of l·l stay inside a word. Arabic's عبد is only the first half of a name.
const WORD = /(?:عبد )?\p{L}[\p{L}\p{M}\u200c\u200d]*(?:[-‐'’·]\p{L}[\p{L}\p{M}]*)*/gu;

/** Written family name first, often with no space, and so short that one more character may be all of it. */
const EAST_ASIAN = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;

const characters = new Intl.Segmenter();

const initialOf = (word: string): string => characters.segment(word).containing(0)?.segment ?? '';

/** A first name, then the rest. */
function wordsOf(name: string): string[] {
  const [beforeComma = '', ...afterComma] = name.replace(/(?<!\S)\d\S*/g, '').split(/[,،]/);
  const before = beforeComma.match(WORD) ?? [];
  const [given] = afterComma.join(' ').match(WORD) ?? [];
  const words = given ? [given, ...before] : before;
  return words.length === 1 ? words.flatMap((word) => word.split(/(?<=\p{Ll})(?=\p{Lu})/u)) : words;
}

/**
 * A first name and an initial. Nothing tells a second given name from a surname, so only one word is ever kept
 * whole: Joan Carles Puig is "Joan C.".
 */
export function shortName(name: string): string {
  const [first, ...rest] = wordsOf(name);
  if (!first) return name;
  if (EAST_ASIAN.test(first)) return `${initialOf(first)}…`;
  const next = rest.find((word) => !PARTICLES.has(word.toLowerCase())) ?? rest[0];
  // With no surname, a number is all that tells "Pupil 7" from "Pupil 8".
  if (!next) return first + (/ \d{1,3}$/.exec(name)?.[0] ?? '');
  const shown = initialOf(first) === first ? `${first}.` : first;
  return `${shown} ${initialOf(next.replace(JOINED_PARTICLE, '')).toUpperCase()}.`;
}
