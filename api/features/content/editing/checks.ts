import { isStorable } from '../../../../rules/questions/question.ts';
import { Failure } from '../../../platform/errors.ts';
import { canonicalLanguage } from '../language-tag.ts';

export const tidy = (text: string): string => text.normalize('NFC').replace(/\r\n?/g, '\n').trim();

export function checkedText(field: string, typed: string, maxLength: number): string {
  const text = tidy(typed);
  if (!text) throw new Failure('TEXT_EMPTY', { field });
  if (text.length > maxLength) throw new Failure('TEXT_TOO_LONG', { field });
  if (!isStorable(text)) throw new Failure('TEXT_UNSTORABLE', { field });
  return text;
}

export function checkedLanguage(tag: string): string {
  const language = canonicalLanguage(tag.trim());
  // The standard reserves longer first parts and assigns none: "french" is a name typed in place of a tag.
  if (!language || !/^[a-z]{2,3}(-|$)/.test(language)) throw new Failure('BAD_LANGUAGE');
  return language;
}
