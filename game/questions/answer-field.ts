import { MAX_TEXT_LENGTH } from '../../rules/questions/faults.ts';

/** What any field for an answer has. A number takes the full keyboard too: a phone's number pads lack − or /. */
export const ANSWER_FIELD = {
  maxLength: MAX_TEXT_LENGTH,
  autocomplete: 'off',
  autocapitalize: 'off',
  // In lower case Preact would set the property, for which any text means on.
  autoCorrect: 'off',
  spellcheck: false,
} as const;
