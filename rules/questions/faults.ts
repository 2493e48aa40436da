export const MAX_OPTIONS = 10;
export const MAX_TEXT_LENGTH = 4_000;
export const MAX_UNIT_LENGTH = 20;

export const QUESTION_FAULTS = {
  TEXT_EMPTY: 'The question has no text.',
  TEXT_TOO_LONG: `A text is longer than ${MAX_TEXT_LENGTH} characters.`,
  TEXT_UNSTORABLE: 'A text has control characters.',
  OPTION_COUNT: `A choice has 2 to ${MAX_OPTIONS} options.`,
  OPTION_EMPTY: 'An option or an answer is empty.',
  OPTION_REPEATED: 'Two options are the same.',
  NO_RIGHT_ANSWER: 'No answer is marked as right.',
  RIGHT_ANSWER_UNKNOWN: 'A right answer is not one of the options.',
  SEVERAL_RIGHT_ANSWERS: 'A single choice has exactly one right answer.',
  NOT_A_NUMBER: 'An answer or its tolerance is not a number.',
} as const;
export type QuestionFault = keyof typeof QUESTION_FAULTS;

/** Why a question cannot be played, and the field of its written form that is to blame. */
export type Fault = [reason: QuestionFault, field: string];

export const isStorable = (text: string): boolean => !/[^\P{Cc}\t\n]|\p{Cs}/u.test(text);

export const tidy = (text: string): string => text.normalize('NFC').replace(/\r\n?/g, '\n').trim();

export function textFault(field: string, texts: string[], longest = MAX_TEXT_LENGTH): Fault | null {
  if (texts.some(({ length }) => length > longest)) return ['TEXT_TOO_LONG', field];
  return texts.every(isStorable) ? null : ['TEXT_UNSTORABLE', field];
}
