import {
  isChoice,
  isStorable,
  MAX_TEXT_LENGTH,
  type QuestionContent,
  type QuestionFault,
  questionFault,
} from '../../../../rules/questions/question.ts';
import type { QuestionInput } from '../../../generated/schema.ts';
import { tidy } from '../../../platform/checks.ts';
import { Failure } from '../../../platform/errors.ts';

function fieldOf(fault: QuestionFault, { kind, text, explanation }: QuestionContent): string {
  if (fault === 'TEXT_EMPTY') return 'text';
  if (fault === 'TEXT_TOO_LONG' || fault === 'TEXT_UNSTORABLE') {
    const hasFault = (value: string): boolean =>
      fault === 'TEXT_TOO_LONG' ? value.length > MAX_TEXT_LENGTH : !isStorable(value);
    if (hasFault(text)) return 'text';
    if (hasFault(explanation ?? '')) return 'explanation';
  } else if (!fault.startsWith('OPTION_')) return 'rightAnswers';
  return isChoice(kind) ? 'options' : 'rightAnswers';
}

/** Drops whatever the kind does not use, so that a question can change kind. */
export function checkedContent(input: QuestionInput): QuestionContent {
  const { kind } = input;
  const answers = input.rightAnswers.map(tidy);
  const content = {
    kind,
    formatted: input.formatted ?? false,
    text: tidy(input.text),
    options: isChoice(kind) ? (input.options ?? []).map(tidy) : [],
    rightAnswers: kind === 'NUMBER' ? answers : [...new Set(answers)],
    tolerances: kind === 'NUMBER' ? answers.map((_, index) => input.tolerances?.[index] ?? 0) : [],
    explanation: tidy(input.explanation ?? '') || null,
  };
  const fault = questionFault(content);
  if (fault) throw new Failure(fault, { field: fieldOf(fault, content) });
  return content;
}
