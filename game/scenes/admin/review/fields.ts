// Every text of a question that can be corrected, whatever its kind.
import type { Gap } from '../../../../rules/questions/kinds/gaps.ts';
import { keyInLanguage } from '../../../../rules/questions/numbers.ts';
import { withNumberKeys, type WrittenQuestion } from '../../../../rules/questions/question.ts';
import type { ReviewText } from '../../../text/admin/review.ts';
import { type Corrected, isChoice } from './corrected.ts';
import type { Changes } from './corrections.ts';

export interface TextToCorrect {
  label: string;
  value: string;
  /** Whether it is formatted text. What a pupil types never is. */
  isFormatted: boolean;
  changesFor: (value: string) => Changes;
}

export const letterOf = (place: number): string => String.fromCharCode('A'.charCodeAt(0) + place);

/** As the teacher has typed it so far, with the numbers that were read written in its language. */
export const asTyped = ({ entry, changes }: Corrected): WrittenQuestion => ({
  ...withNumberKeys(entry.question, (key) => keyInLanguage(key, entry.language)),
  ...changes,
});

function each(
  values: string[],
  isFormatted: boolean,
  labelOf: (place: number) => string,
  changesFor: (values: string[]) => Changes,
): TextToCorrect[] {
  return values.map((value, place) => ({
    ...{ label: labelOf(place), value, isFormatted },
    changesFor: (typed) => changesFor(values.with(place, typed)),
  }));
}

function gapTexts(gaps: Gap[], formatted: boolean, names: ReviewText['fields']): TextToCorrect[] {
  return gaps.flatMap((gap, at) => {
    const withGap = (change: Partial<Gap>): Changes => ({ gaps: gaps.with(at, { ...gap, ...change }) });
    const label = (place: number): string => names.gap(at + 1, place + 1);
    if (gap.kind !== 'LIST')
      return each(gap.rightAnswers, formatted && gap.kind === 'BANK', label, (rightAnswers) =>
        withGap({ rightAnswers }),
      );
    const read = gap.options ?? [];
    return each(read, formatted, label, (options) =>
      withGap({
        options,
        rightAnswers: gap.rightAnswers.map((right) => options[read.indexOf(right)] ?? right),
      }),
    );
  });
}

function answerTexts(question: WrittenQuestion, names: ReviewText['fields']): TextToCorrect[] {
  const formatted = question.formatted ?? false;
  const [answers, pairs] = [question.rightAnswers ?? [], question.pairs ?? []];
  const withAnswers = (rightAnswers: string[]): Changes => ({ rightAnswers });
  if (isChoice(question)) {
    const label = (place: number): string => names.option(letterOf(place));
    return each(question.options ?? [], formatted, label, (options) => ({ options }));
  }
  if (question.kind === 'ORDER') return each(answers, formatted, (at) => names.item(at + 1), withAnswers);
  if (question.kind === 'NUMBER' || question.kind === 'TEXT') {
    const hasRoom = question.kind === 'TEXT' && answers.at(-1) !== '';
    return each(hasRoom ? [...answers, ''] : answers, false, (at) => names.answer(at + 1), withAnswers);
  }
  return [
    ...pairs.flatMap((pair, at) =>
      each(
        [pair.left, pair.right],
        formatted,
        (side) => (side === 0 ? names.item : names.partner)(at + 1),
        ([left = '', right = '']) => ({ pairs: pairs.with(at, { left, right }) }),
      ),
    ),
    ...gapTexts(question.gaps ?? [], formatted, names),
    ...each(
      question.spares ?? [],
      formatted,
      (at) => names.spare(at + 1),
      (spares) => ({ spares }),
    ),
  ];
}

export function textsToCorrect(corrected: Corrected, names: ReviewText['fields']): TextToCorrect[] {
  const question = asTyped(corrected);
  const whole = (field: 'passage' | 'text' | 'explanation'): TextToCorrect => ({
    label: names[field],
    value: question[field] ?? '',
    isFormatted: field === 'passage' || Boolean(question.formatted),
    changesFor: (value) => ({ [field]: value }),
  });
  return [
    ...(typeof question.passage === 'string' && corrected.entry.question.passage ? [whole('passage')] : []),
    whole('text'),
    ...answerTexts(question, names),
    whole('explanation'),
  ];
}
