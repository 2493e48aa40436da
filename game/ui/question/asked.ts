import { plainText } from '../../../rules/questions/formatting.ts';
import type { QuestionKind } from '../../../rules/questions/question.ts';

interface AskedOption {
  id: string;
  formattedText: string;
  removed: boolean;
}

/** A question as a scroll shows it. */
export interface Asked {
  kind: QuestionKind;
  formattedText: string;
  imageUrl: string | null;
  imageAlt: string | null;
  options: AskedOption[];
}

/** An answer that has not been cast yet. */
export interface Attempt {
  optionIds: string[];
  typed: string;
}

// What the small scroll holds in two lines of question and two of each option.
const SHORT_QUESTION = 120;
const SHORT_OPTION = 30;
const FEW_OPTIONS = 4;

export const DIGITS = '1234567890';
const LETTERS = 'ABCDEFGHIJ';

const wordsOf = ({ formattedText }: { formattedText: string }): string => plainText(formattedText, true);

export const hasManyOptions = ({ options }: Asked): boolean => options.length > FEW_OPTIONS;

const outgrows = (asked: Asked, questionLength: number): boolean =>
  hasManyOptions(asked) ||
  wordsOf(asked).length > questionLength ||
  asked.options.some((option) => wordsOf(option).length > SHORT_OPTION);

export const isLongQuestion = (asked: Asked): boolean =>
  asked.imageUrl !== null || outgrows(asked, SHORT_QUESTION);

/** Long only by a picture or a few lines, which a wide window makes room for without rearranging. */
export const isBarelyLong = (asked: Asked): boolean =>
  isLongQuestion(asked) && !outgrows(asked, 2 * SHORT_QUESTION);

/** Options that name lettered parts of a picture are numbered instead. */
export const badgesFor = ({ options, imageUrl }: Asked): string =>
  imageUrl && options.filter((option) => /\b[A-J]\b/.test(wordsOf(option))).length > 1 ? DIGITS : LETTERS;

export function withOption({ kind }: Asked, attempt: Attempt, id: string): Attempt {
  if (kind !== 'MULTIPLE_CHOICE') return { ...attempt, optionIds: [id] };
  const others = attempt.optionIds.filter((chosen) => chosen !== id);
  return { ...attempt, optionIds: attempt.optionIds.includes(id) ? others : [...others, id] };
}
