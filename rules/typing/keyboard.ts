import { localeOf } from '../locale.ts';
import { lettersOf, plainKey } from './letters.ts';

const bothCases = (letters: string): string[] => Array.from(letters + letters.toUpperCase());

const ASCII = /^[ -~]$/;
/** What the dead keys of a Spanish keyboard, which Catalan shares, are used for every day. */
const ACCENTED = bothCases('áéíóúàèìòùäëïöüâêîôû');
const SPANISH_KEYBOARD = [...ACCENTED, ...bothCases('ñçãõý'), ...Array.from('ÿ·¿¡ºª€¬´¨')];
/** English is typed on the same keyboards, and on a British one. */
const ENGLISH_KEYBOARD = [...SPANISH_KEYBOARD, '£'];

/** Languages that are written in several scripts at once. */
const SCRIPTS: Record<string, string[]> = {
  Jpan: ['Hani', 'Hira', 'Kana'],
  Kore: ['Hang', 'Hani'],
  Hans: ['Hani'],
  Hant: ['Hani'],
};

/** The letters and digits of a language's script, with their marks. Any at all, if the script is unknown. */
function lettersPattern(language: string): RegExp {
  const letter = String.raw`[\p{L}\p{M}\p{Nd}]+$`;
  try {
    const { script = '' } = new Intl.Locale(language).maximize();
    const inScript = (SCRIPTS[script] ?? [script]).map((name) => String.raw`\p{scx=${name}}`).join('');
    return new RegExp(`^(?=[${inScript}])${letter}`, 'u');
  } catch {
    return new RegExp(`^${letter}`, 'u');
  }
}

/** Tells whether a school keyboard for this language gives a key, besides those of ASCII. */
function keyboardOf(language: string): (key: string) => boolean {
  const locale = localeOf(language);
  if (locale) return (key) => (locale === 'EN' ? ENGLISH_KEYBOARD : SPANISH_KEYBOARD).includes(key);
  const letters = lettersPattern(language);
  return (key) => letters.test(key) || /^[\p{P}\p{Sc}]$/u.test(key);
}

/** Each once, in the order that they come in. */
const keysBeyondAscii = (letters: readonly string[]): string[] =>
  [...new Set(letters.filter((letter) => !ASCII.test(letter)).map(plainKey))].filter(
    (key) => !ASCII.test(key),
  );

/** The characters of a phrase that no school keyboard for its language gives. */
export function untypeableIn(text: string, language: string): string[] {
  // Splitting into letters is slow, and an import may hold many thousands of phrases.
  if (Array.from(text).every((key) => ASCII.test(key) || (localeOf(language) && ACCENTED.includes(key))))
    return [];
  const hasKey = keyboardOf(language);
  return keysBeyondAscii(lettersOf(text)).filter((key) => !hasKey(key));
}

/** The keys to offer on screen: those that the keyboard at hand may lack, and those that every keyboard does. */
export function rareKeysOf(letters: readonly string[], language: string): string[] {
  const hasKey = keyboardOf(language);
  // Whoever types Greek or Russian has a keyboard for it.
  const isUsual = (key: string): boolean =>
    ACCENTED.includes(key) ? localeOf(language) !== 'EN' : /^(?!\p{scx=Latn})\p{L}/u.test(key);
  return keysBeyondAscii(letters).filter((key) => !(hasKey(key) && isUsual(key)));
}
