import { type Random, shuffle } from '../random.ts';
import { plainText } from './formatting.ts';

// English, Spanish and Catalan, in lower case and without accents or punctuation.
const anyOf = (words: string): string => `(?:${words.replaceAll(' ', '|')})`;
const HOW_MANY = anyOf(
  'all none both neither any either tod[ao]s ningun[ao]? amb[ao]s cualquiera totes tots cap ambdues ambdos qualsevol',
);
const FILLER = anyOf(
  'of the are is one two three de del dels d l las? los les els dos dues tres son es ' +
    'these those them others? estas estos ellas ellos otr[ao]s demas aquestes aquests elles ells altres ' +
    'answers? options? choices? statements? respuestas? opcion(?:es|s)? opcio respost(?:a|es) afirmacion(?:es|s)?',
);
const EARLIER = anyOf('above previous preceding anterior(?:es|s)?');
const LATER = anyOf('below following siguientes seguents');
const VERDICT = anyOf(
  '(?:in)?correct[aeo]?s? right wrong true false ciert[ao]s? cert(?:a|es|s)? verdader[ao]s? fals(?:[aeo]s?)? valid[aeo]?s?',
);

const ABOUT_THE_REST = new RegExp(
  `^(?:${HOW_MANY}|(?:las|los|les|els|the) (?:dos|dues|tres|two|three))(?: (?:${FILLER}|${EARLIER}|${LATER}|${VERDICT}))+$`,
);
const POINTS_AHEAD = new RegExp(LATER);
const LETTERS = '(?:(?:la )?[a-j] )+(?:and|y|i) (?:la )?[a-j]';
const NAMES_LETTERS = new RegExp(
  `^both ${LETTERS}$|(?:^| )${LETTERS} (?:are|son) ${VERDICT}$|^son ${VERDICT} ${LETTERS}$`,
);

const wordsOf = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** Shuffles formatted options, except those whose meaning depends on where they stand. */
export function orderOptions(options: string[], random: Random): string[] {
  const entries = options.map((text) => {
    const words = wordsOf(plainText(text, true));
    return { text, words, stays: ABOUT_THE_REST.test(words) };
  });
  // "A and B are correct" is true only in the author's order.
  if (entries.some(({ words }) => NAMES_LETTERS.test(words))) return options;
  // Some formats list the right answer first, where "all of the above" would have nothing above it.
  const [first] = entries;
  if (first?.stays && !POINTS_AHEAD.test(first.words)) entries.push(...entries.splice(0, 1));
  const loose = shuffle(
    entries.filter(({ stays }) => !stays),
    random,
  );
  return entries.flatMap((entry) => (entry.stays ? entry : loose.splice(0, 1))).map(({ text }) => text);
}
