// What a player sees of a question, in any mode. Only `solutionView` reads the key.
import { formattedForm, plainText } from '../../../rules/questions/formatting.ts';
import type { Dealt, MarkedPart, Option, Shown, Slot } from '../../../rules/questions/kind.ts';
import {
  type Judgement,
  keyOf,
  kindOf,
  linesOf,
  plainLinesOf,
  type QuestionVersion,
  shownText,
  wholeBodyOf,
} from '../../../rules/questions/question.ts';
import type * as Api from '../../generated/schema.ts';
import { imageUrl, soundUrl } from '../content/index.ts';

type Surroundings = Pick<
  Api.Scroll,
  'imageUrl' | 'imageAlt' | 'formattedPassage' | 'soundUrl' | 'transcript' | 'translation'
>;
type AskedView = Omit<
  Api.Scroll,
  '__typename' | 'spell' | 'chosenFrom' | 'remainingMs' | 'paused' | 'interrupted' | 'isFirstTry'
>;

type SolutionView = Omit<Api.Solution, '__typename'>;

const surroundingsOf = (
  { image, sound, body, passage = null }: QuestionVersion,
  withTranscript: boolean,
): Surroundings => ({
  imageUrl: image && imageUrl(image.id),
  imageAlt: image && image.alt,
  formattedPassage: passage,
  soundUrl: sound ? soundUrl(sound.id) : null,
  transcript: sound && withTranscript ? sound.transcript : null,
  translation: ('translation' in body && body.translation) || null,
});

const pictureOf = (imageId: string | undefined): string | null => (imageId ? imageUrl(imageId) : null);

const optionView = ({ id, text, removed, imageId }: Option): Api.Option => ({
  imageUrl: pictureOf(imageId),
  id,
  removed,
  text: plainText(text, true),
  formattedText: text,
});

const slotView = ({ label, entry, options, unit, filled }: Slot): Api.Slot => ({
  formattedLabel: label,
  entry,
  options: options.map(optionView),
  unit: unit ?? null,
  filled: filled ?? null,
});

export const askedView = (question: QuestionVersion, dealt: Dealt, withTranscript: boolean): AskedView => ({
  ...surroundingsOf(question, withTranscript),
  kind: question.kind,
  text: plainText(question.text, question.formatted),
  formattedText: formattedForm(question.text, question.formatted),
  options: dealt.options.map(optionView),
  showsCaptions: dealt.showsCaptions ?? false,
  unit: dealt.unit ?? null,
  slots: dealt.slots?.map(slotView) ?? [],
  reusesOptions: dealt.reusesOptions ?? false,
});

const shownView = (shown: Shown, language: string): Api.ShownAnswer => ({
  formattedText: shownText(shown, language),
  imageUrl: pictureOf(shown.imageId),
});

const partView = (
  { label, given, right, isRight, slip = null }: MarkedPart,
  language: string,
): Api.MarkedPart => ({
  formattedLabel: label ?? null,
  given: given.map((one) => shownView(one, language)),
  right: right.map((one) => shownView(one, language)),
  isRight,
  slip,
});

export function solutionView(
  question: QuestionVersion,
  { verdict, response, share }: Judgement,
  withTranscript: boolean,
): SolutionView {
  const { kind, formatted, text, explanation, language } = question;
  const key = keyOf(question);
  const { tolerances, showsCaptions } = wholeBodyOf(question);
  return {
    ...surroundingsOf(question, withTranscript),
    ...{ verdict, share, questionKind: kind, isKeyHeld: false },
    parts: kindOf(question)
      .mark(question, response)
      .map((part) => partView(part, language)),
    questionText: plainText(text, formatted),
    formattedQuestionText: formattedForm(text, formatted),
    givenAnswers: plainLinesOf(question, response),
    formattedGivenAnswers: linesOf(question, response),
    rightAnswers: plainLinesOf(question, key),
    formattedRightAnswers: linesOf(question, key),
    tolerances,
    showsCaptions,
    explanation: explanation && plainText(explanation, formatted),
    formattedExplanation: explanation && formattedForm(explanation, formatted),
  };
}

/** Only the verdict and what was given. Which parts were right would tell the rest. */
export const withoutKey = (solution: SolutionView): SolutionView => ({
  ...solution,
  isKeyHeld: true,
  parts: solution.parts.map(({ formattedLabel, given }) => ({
    ...{ formattedLabel, given, right: [], slip: null },
    isRight: solution.verdict === 'RIGHT',
  })),
  ...{ rightAnswers: [], formattedRightAnswers: [], tolerances: [] },
  ...{ explanation: null, formattedExplanation: null, transcript: null },
});
