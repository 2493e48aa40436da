export const MAX_NAME_LENGTH = 24;

export type NameFault = 'NAME_EMPTY' | 'NAME_TOO_LONG' | 'NAME_UNPRINTABLE';

// Joiners stay legal, since Persian and emoji need them; direction overrides would garble a ranking row.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
// Room for any real letter or emoji, but not for towers of combining marks.
const MAX_UNITS_PER_CHARACTER = 16;

export const cleanName = (typed: string): string => typed.normalize('NFC').trim();

/** Equal for names that a reader would take for the same one, whatever their letter case. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();

export function nameFault(name: string): NameFault | null {
  if (name.length > MAX_NAME_LENGTH * MAX_UNITS_PER_CHARACTER) return 'NAME_TOO_LONG';
  if (!/[^\p{M} ]/u.test(nameKey(name))) return 'NAME_EMPTY';
  const characters = [...new Intl.Segmenter().segment(name)].map(({ segment }) => segment);
  if (characters.length > MAX_NAME_LENGTH) return 'NAME_TOO_LONG';
  const overloaded = characters.some((character) => character.length > MAX_UNITS_PER_CHARACTER);
  return overloaded || UNPRINTABLE.test(name) ? 'NAME_UNPRINTABLE' : null;
}
