import { untypeableIn } from '../typing/keyboard.ts';
import { MAX_PHRASE_LENGTH } from './limits.ts';

export type PhraseFault = 'TEXT_EMPTY' | 'PHRASE_TOO_LONG' | 'PHRASE_UNTYPEABLE';

export const tidyPhrase = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\t\p{Zs}]+/gu, ' ')
    .trim();

const ON_NO_KEYBOARD = /[\p{C}\p{Zl}\p{Zp}\p{Emoji_Presentation}\p{Variation_Selector}]/gu;
const MOST_NAMED = 12;

const visible = (characters: string): string =>
  characters.replace(
    /[\p{C}\p{Z}]|^\p{Variation_Selector}/gu,
    (unseen) => `U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  );

/**
 * Lists the characters of a tidy phrase that cannot be typed, for a message, or is empty. While the language is not
 * known, only those that no keyboard has count.
 */
export function untypeableList(text: string, language?: string): string {
  const lacking = language ? untypeableIn(text, language) : [];
  const nowhere = (text.match(ON_NO_KEYBOARD) ?? []).filter(
    (found) => !lacking.some((key) => key.includes(found)),
  );
  const all = [...new Set([...lacking, ...nowhere])];
  return [...all.slice(0, MOST_NAMED).map(visible), ...(all.length > MOST_NAMED ? ['…'] : [])].join(' ');
}

/** Why a tidy phrase cannot be typed, if there is a reason. */
export function phraseFault(text: string, language?: string): PhraseFault | null {
  if (!text) return 'TEXT_EMPTY';
  if (text.length > MAX_PHRASE_LENGTH) return 'PHRASE_TOO_LONG';
  return untypeableList(text, language) ? 'PHRASE_UNTYPEABLE' : null;
}
