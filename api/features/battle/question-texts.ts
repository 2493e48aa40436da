import type { Card, QuestionResult } from '../../../rules/battle/state.ts';
import { formattedForm, plainText } from '../../../rules/questions/formatting.ts';
import { isChoice } from '../../../rules/questions/question.ts';
import type * as Api from '../../generated/schema.ts';

type Texts = Pick<Api.Option, 'text' | 'formattedText'>;
type Worded = 'questionText' | 'givenAnswers' | 'rightAnswers' | 'explanation';
type ResultTexts = Pick<Api.QuestionResolved, Worded | `formatted${Capitalize<Worded>}`>;

const bothForms = (text: string, formatted: boolean): Texts => ({
  text: plainText(text, formatted),
  formattedText: formattedForm(text, formatted),
});

/** The card's own text, or that of one of its options. */
export const textsOf = (card: Card, text = card.text): Texts => bothForms(text, card.formatted);

export function resultTexts({ spell: { card }, givenAnswers }: QuestionResult): ResultTexts {
  const { kind, formatted, rightAnswers, explanation } = card;
  // What is typed is never formatted, whatever the question is.
  const answerTexts = (answer: string): Texts => bothForms(answer, formatted && isChoice(kind));
  const given = givenAnswers.map(answerTexts);
  const right = rightAnswers.map(answerTexts);
  const question = textsOf(card);
  const why = explanation === null ? null : textsOf(card, explanation);
  return {
    questionText: question.text,
    formattedQuestionText: question.formattedText,
    givenAnswers: given.map(({ text }) => text),
    formattedGivenAnswers: given.map(({ formattedText }) => formattedText),
    rightAnswers: right.map(({ text }) => text),
    formattedRightAnswers: right.map(({ formattedText }) => formattedText),
    explanation: why && why.text,
    formattedExplanation: why && why.formattedText,
  };
}
