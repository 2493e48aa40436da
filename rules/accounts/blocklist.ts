import { nameKey } from './name.ts';

const LOOKALIKES: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
};

// Accents go, but ñ is a letter of its own: "cono" is a cone.
const fold = (text: string): string =>
  nameKey(text)
    .normalize('NFD')
    .replace(/(?<!n)\u0303|[\u0300-\u0302\u0304-\u036f]/g, '')
    .normalize('NFC');

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{M}]+/gu) ?? [];

/** What is compared of a blocked word: its letters, without case or accents. */
export const lettersOf = (word: string): string => wordsOf(fold(word)).join('');

/** Every run of neighbouring words, joined, so that spacing an insult out does not hide it. */
const runsOf = (words: string[]): string[] =>
  words.flatMap((_, from) =>
    words.slice(from).map((_, extra) => words.slice(from, from + extra + 1).join('')),
  );

/** Only whole words count, because innocent names contain rude ones: Cassandra, Computadora. */
export function isBlocked(name: string, blockedWords: readonly string[]): boolean {
  const spaced = fold(name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
  const decoded = spaced.replace(/[013457@$]/g, (symbol) => LOOKALIKES[symbol] ?? symbol);
  const readings = [spaced, decoded].flatMap((text) => runsOf(wordsOf(text)));
  const unstretched = readings.flatMap((text) => ['$1', '$1$1'].map((to) => text.replace(/(.)\1{2,}/gu, to)));
  const candidates = new Set([...readings, ...unstretched]);
  return blockedWords.some((word) => ['', 's'].some((plural) => candidates.has(lettersOf(word) + plural)));
}
