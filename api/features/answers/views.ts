// What a player sees of a question, in any mode. Only `solutionView` reads the key.
import { formattedForm, plainText } from '../../../rules/questions/formatting.ts';
import type { Dealt, Option } from '../../../rules/questions/kind.ts';
import {
  type Judgement,
  keyOf,
  linesOf,
  plainLinesOf,
  type QuestionVersion,
  wholeBodyOf,
} from '../../../rules/questions/question.ts';
import type * as Api from '../../generated/schema.ts';
import { imageUrl } from '../content/index.ts';

type Surroundings = Pick<Api.Scroll, 'imageUrl' | 'imageAlt'>;
type AskedView = Omit<Api.Scroll, 'spell' | 'chosenFrom' | 'remainingMs' | 'paused' | 'interrupted'>;
type SolutionView = Omit<Api.QuestionResolved, 'spell' | 'tookMs' | 'points' | 'bankedMs' | 'interrupted'>;

const surroundingsOf = ({ image }: QuestionVersion): Surroundings => ({
  imageUrl: image && imageUrl(image.id),
  imageAlt: image && image.alt,
});

const optionView = ({ id, text, removed }: Option): Api.Option => ({
  id,
  removed,
  text: plainText(text, true),
  formattedText: text,
});

export const askedView = (question: QuestionVersion, dealt: Dealt): AskedView => ({
  ...surroundingsOf(question),
  kind: question.kind,
  text: plainText(question.text, question.formatted),
  formattedText: formattedForm(question.text, question.formatted),
  options: dealt.options.map(optionView),
});

export function solutionView(question: QuestionVersion, { verdict, response }: Judgement): SolutionView {
  const { formatted, text, explanation } = question;
  const key = keyOf(question);
  return {
    ...surroundingsOf(question),
    verdict,
    questionText: plainText(text, formatted),
    formattedQuestionText: formattedForm(text, formatted),
    givenAnswers: plainLinesOf(response),
    formattedGivenAnswers: linesOf(response),
    rightAnswers: plainLinesOf(key),
    formattedRightAnswers: linesOf(key),
    tolerances: wholeBodyOf(question).tolerances,
    explanation: explanation && plainText(explanation, formatted),
    formattedExplanation: explanation && formattedForm(explanation, formatted),
  };
}
