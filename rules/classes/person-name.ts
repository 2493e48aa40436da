// A pupil's name as the school's records have it, which may be longer than one to sign in with.
import { nameKey } from '../accounts/name.ts';

export interface PersonName {
  givenName: string;
  /** Empty for someone who has none. */
  surnames: string;
}

const PARTICLE = /^(de|dels?|l[ao]s?|les|el|i|y|d[aio]s?|van|von|der|den|al|ben)$/i;

export const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

export const tidy = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\u200b\ufeff\u00ad]|(?<!\0)\0+$/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,;"]+|(?<![ ,;"])[ ,;"]+$/g, '');

/** Equal for what two people would type for the same words: case, accents and punctuation aside. */
export const looseKey = (text: string): string =>
  nameKey(text.replace(/[ºª°]/g, ''))
    .normalize('NFD')
    .replace(/[\u0300-\u036f·]/g, '')
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim();

export const fullName = ({ givenName, surnames }: PersonName): string => `${givenName} ${surnames}`.trim();

/** The same for a person however their name was split, and with or without the "i" between surnames. */
export const personKey = (name: string): string => looseKey(name).replace(/ [iy] (?=\S)/g, ' ');

/** School registers often shout. Initials such as "JJ" stay as they are. */
function withoutShouting(name: string): string {
  if (name !== name.toUpperCase() || !/\p{Lu}{3}/u.test(name)) return name;
  const capitalised = (word: string): string =>
    word.replace(/(?<=^|['’-])\p{L}/gu, (letter) => letter.toUpperCase());
  return name
    .toLowerCase()
    .split(' ')
    .map((word, index) => (index > 0 && PARTICLE.test(word) ? word : capitalised(word)))
    .join(' ');
}

export function nameFromParts(given: string, family: string): PersonName {
  return { givenName: withoutShouting(tidy(given)), surnames: withoutShouting(tidy(family)) };
}

/** Words, each with the particles that lead up to it. */
const unitsOf = (name: string): string[] =>
  name.split(' ').reduce<string[]>((units, word, index, words) => {
    const isLed = index > 1 && PARTICLE.test(words[index - 1] ?? '');
    units.push(isLed ? `${units.pop()} ${word}` : word);
    return units;
  }, []);

/** "Surnames, Name", or else a name in which up to two surnames are taken to come last, or first if so told. */
export function nameFromWhole(whole: string, { surnamesFirst = false } = {}): PersonName {
  const [family = '', ...given] = tidy(whole).split(',');
  if (given.length > 0) return nameFromParts(given.join(' '), family);
  const units = unitsOf(withoutShouting(family));
  const count = Math.min(2, units.length - 1);
  const at = surnamesFirst && count > 0 ? count : units.length - count;
  const [before, after] = [units.slice(0, at).join(' '), units.slice(at).join(' ')];
  return surnamesFirst && count > 0
    ? { givenName: after, surnames: before }
    : { givenName: before, surnames: after };
}

/** How a class list may have a pupil: by the given name and the first surname alone. */
export const withOneSurname = ({ givenName, surnames }: PersonName): string =>
  unitsOf(`- ${surnames}`)
    .slice(1, 2)
    .reduce((name, surname) => `${name} ${surname}`, givenName)
    .trim();

export const shareAWord = (one: string, other: string): boolean => {
  const words = looseKey(one).split(' ');
  return looseKey(other)
    .split(' ')
    .some((word) => !PARTICLE.test(word) && words.includes(word));
};
