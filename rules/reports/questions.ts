import { plainText } from '../questions/formatting.ts';
import { isChoice, MAX_OPTIONS, parseNumber, type QuestionContent } from '../questions/question.ts';
import { comparable, isAccepted } from '../questions/typed-answer.ts';
import { groupBy, medianMs, type PastAnswer, type Tally, tallyOf } from './figures.ts';

const STRONG_SHARE = 1 / 3;
const LEAST_STRONG_PUPILS = 3;
const TYPED_ANSWERS_SHOWN = 6;

export interface Attempt extends PastAnswer {
  /** As plain text. */
  given: string[];
}

export interface Choice {
  text: string;
  count: number;
  strongCount: number;
  /** By today's key, or as it was marked if the question is gone. */
  isRight: boolean;
  /** An option that an edit has taken away. */
  isRemoved: boolean;
  isSuspect: boolean;
}

export interface QuestionFigures {
  firstAttempts: Tally;
  medianMs: number | null;
  unanswered: number;
  strongPupils: number;
  choices: Choice[];
  hasSuspectKey: boolean;
}

/** The top third by share right, and whoever ties with the last of them, among pupils with enough answers. */
export function strongPupilsOf(answers: readonly PastAnswer[]): Set<string> {
  const ranked = [...groupBy(answers, ({ pupilId }) => pupilId)]
    .map(([id, own]) => ({ id, ...tallyOf(own) }))
    .filter(({ isSmallSample }) => !isSmallSample)
    .map(({ id, right, answers: all }) => ({ id, share: right / all }))
    .sort((a, b) => b.share - a.share);
  const least = ranked[Math.ceil(ranked.length * STRONG_SHARE) - 1]?.share ?? 1;
  return new Set(ranked.filter(({ share }) => share >= least).map(({ id }) => id));
}

type Counted = Omit<Choice, 'isSuspect'>;

function countChoices(question: QuestionContent | null, attempts: Attempt[], strong: Set<string>): Counted[] {
  const isTyped = question !== null && !isChoice(question.kind);
  // What the game marks alike is counted together: "Paris" with "paris", and 0,5 with 0.50.
  const keyOf = (text: string): string | number =>
    isTyped ? ((question.kind === 'NUMBER' ? parseNumber(text) : null) ?? comparable(text)) : text;
  const picks = groupBy(
    attempts.flatMap(({ given, pupilId, verdict }) => given.map((text) => ({ text, pupilId, verdict }))),
    ({ text }) => keyOf(text),
  );
  const counted = (text: string, isRight: boolean, isRemoved = false): Counted => {
    const own = picks.get(keyOf(text)) ?? [];
    const strongCount = own.filter(({ pupilId }) => strong.has(pupilId)).length;
    return { text, count: own.length, strongCount, isRight, isRemoved };
  };
  const given = [...picks.values()]
    .sort((a, b) => b.length - a.length)
    .map((own) => ({ text: own[0]?.text ?? '', wasRight: own.some(({ verdict }) => verdict === 'RIGHT') }));

  if (!question) return given.slice(0, MAX_OPTIONS).map(({ text, wasRight }) => counted(text, wasRight));
  if (isTyped) {
    const typed = given
      .slice(0, TYPED_ANSWERS_SHOWN)
      .map(({ text }) => counted(text, isAccepted(question, text)));
    const key = typed.some(({ isRight }) => isRight) ? [] : question.rightAnswers.slice(0, 1);
    return [...typed, ...key.map((text) => counted(text, true))];
  }
  const options = question.options.map((option) =>
    counted(plainText(option, question.formatted), question.rightAnswers.includes(option)),
  );
  const removed = given.filter(({ text }) => !options.some((option) => option.text === text));
  return [...options, ...removed.map(({ text, wasRight }) => counted(text, wasRight, true))];
}

/** `attempts` are first attempts, so one a pupil at most. `question` is null once it is deleted. */
export function questionFigures(
  question: QuestionContent | null,
  attempts: Attempt[],
  strong: Set<string>,
): QuestionFigures {
  const answered = attempts.filter(({ given }) => given.length > 0);
  const strongPupils = answered.filter(({ pupilId }) => strong.has(pupilId)).length;
  const isPreferred = ({ strongCount }: Counted): boolean =>
    strongCount >= LEAST_STRONG_PUPILS && strongCount > strongPupils / 2;
  const choices = countChoices(question, attempts, strong).map((choice) => ({
    ...choice,
    isSuspect: question !== null && !choice.isRight && !choice.isRemoved && isPreferred(choice),
  }));
  return {
    firstAttempts: tallyOf(attempts),
    medianMs: medianMs(attempts),
    unanswered: attempts.length - answered.length,
    strongPupils,
    choices,
    hasSuspectKey: choices.some(({ isSuspect }) => isSuspect),
  };
}

/** Suspect keys, then the hardest first, with small samples after the rest. */
export const byUrgency = (a: QuestionFigures, b: QuestionFigures): number =>
  Number(b.hasSuspectKey) - Number(a.hasSuspectKey) ||
  Number(a.firstAttempts.isSmallSample) - Number(b.firstAttempts.isSmallSample) ||
  (a.firstAttempts.percent ?? 0) - (b.firstAttempts.percent ?? 0) ||
  b.firstAttempts.answers - a.firstAttempts.answers;
