import { groupBy } from '../lists.ts';
import { plainText } from '../questions/formatting.ts';
import { commonest, type Response, type Tallied } from '../questions/kind.ts';
import { kindOf, type QuestionContent } from '../questions/question.ts';
import { MAX_OPTIONS } from '../questions/faults.ts';
import { medianMs, type PastAnswer, type Tally, tallyOf } from './figures.ts';

const STRONG_SHARE = 1 / 3;
const LEAST_STRONG_PUPILS = 3;

export interface Attempt extends PastAnswer {
  response: Response;
}

export interface Choice {
  /** The label of the slot that it was given for. */
  part: string | null;
  formattedText: string;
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
  const responses = attempts.map(({ response }) => response);
  const tallied: Tallied[] = question
    ? kindOf(question).summarise(question, responses)
    : commonest(responses)
        .slice(0, MAX_OPTIONS)
        .map((one) => ({ ...one, isRight: null }));
  return tallied.map(({ text, part, isRight, givenBy }) => {
    const own = givenBy.flatMap((place) => attempts[place] ?? []);
    return {
      part: part ?? null,
      formattedText: text,
      text: plainText(part ? `${part} → ${text}` : text, true),
      count: own.length,
      strongCount: own.filter(({ pupilId }) => strong.has(pupilId)).length,
      isRight: isRight ?? own.some(({ verdict }) => verdict === 'RIGHT'),
      isRemoved: question !== null && isRight === null,
    };
  });
}

/** `attempts` are first attempts, so one a pupil at most. `question` is null once it is deleted. */
export function questionFigures(
  question: QuestionContent | null,
  attempts: Attempt[],
  strong: Set<string>,
): QuestionFigures {
  const answered = attempts.filter(({ response }) => response.length > 0);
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
