import { MAX_PHRASE_LENGTH } from './limits.ts';

export type PhraseFault = 'TEXT_EMPTY' | 'PHRASE_TOO_LONG' | 'PHRASE_UNTYPEABLE';

export const tidyPhrase = (text: string): string =>
  text
    .normalize('NFC')
    .replace(/[\t\p{Zs}]+/gu, ' ')
    .trim();

/** Why a tidy phrase cannot be typed, if there is a reason. */
export function phraseFault(text: string): PhraseFault | null {
  if (!text) return 'TEXT_EMPTY';
  if (text.length > MAX_PHRASE_LENGTH) return 'PHRASE_TOO_LONG';
  return /[\p{C}\p{Zl}\p{Zp}\p{Emoji_Presentation}\p{Variation_Selector}]/u.test(text)
    ? 'PHRASE_UNTYPEABLE'
    : null;
}
