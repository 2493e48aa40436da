import type { QuestionKind } from '../../../../../rules/questions/question.ts';
import { multipleChoice, singleChoice } from './choice.tsx';
import type { KindEditor } from './editor.ts';
import { gaps } from './gaps.tsx';
import { match } from './match.tsx';
import { number } from './number.tsx';
import { order } from './order.tsx';
import { text } from './text.tsx';

export const EDITORS: Record<QuestionKind, KindEditor<object>> = {
  SINGLE_CHOICE: singleChoice,
  MULTIPLE_CHOICE: multipleChoice,
  TEXT: text,
  NUMBER: number,
  ORDER: order,
  MATCH: match,
  GAPS: gaps,
};
