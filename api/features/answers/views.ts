// What a player sees of a question, in any mode. Only `solutionView` reads the key.
import { escapeText, formattedForm, plainText } from '../../../rules/questions/formatting.ts';
import type { Dealt, MarkedPart, Option, Shown } from '../../../rules/questions/kind.ts';
import { keyInLanguage } from '../../../rules/questions/numbers.ts';
import {
  type Judgement,
  keyOf,
  kindOf,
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
  unit: dealt.unit ?? null,
});

function shownView({ text, measure }: Shown, language: string): Api.ShownAnswer {
  if (!measure) return { formattedText: text };
  const { tolerance, unit } = measure;
  const margin = tolerance > 0 && `± ${keyInLanguage(String(Number(tolerance.toPrecision(12))), language)}`;
  return {
    formattedText: [keyInLanguage(text, language), margin, escapeText(unit ?? '')].filter(Boolean).join(' '),
  };
}

const partView = ({ given, right, isRight, slip = null }: MarkedPart, language: string): Api.MarkedPart => ({
  given: given.map((one) => shownView(one, language)),
  right: right.map((one) => shownView(one, language)),
  isRight,
  slip,
});

export function solutionView(
  question: QuestionVersion,
  { verdict, response, share }: Judgement,
): SolutionView {
  const { kind, formatted, text, explanation, language } = question;
  const key = keyOf(question);
  return {
    ...surroundingsOf(question),
    ...{ kind, verdict, share },
    parts: kindOf(question)
      .mark(question, response)
      .map((part) => partView(part, language)),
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
