import { groupBy } from '../lists.ts';
import { plainText } from '../questions/formatting.ts';
import { commonest, type Response, type Tallied } from '../questions/kind.ts';
import { keyOf, kindOf, type QuestionContent } from '../questions/question.ts';
import { MAX_OPTIONS } from '../questions/faults.ts';
import { medianMs, type PastAnswer, type Tally, tallyOf } from './figures.ts';

const STRONG_SHARE = 1 / 3;
const LEAST_STRONG_PUPILS = 3;

export interface Attempt extends PastAnswer {
  response: Response;
  share: number;
  /** The question as this pupil was asked it. */
  asked?: QuestionContent;
}

export interface Choice {
  /** The label of the slot that it was given for. */
  part: string | null;
  formattedText: string;
  text: string;
  imageId: string | null;
  count: number;
  strongCount: number;
  /** By the question's key, or as it was marked if that is unknown. */
  isRight: boolean;
  /** An option that an edit has taken away. */
  isRemoved: boolean;
  isSuspect: boolean;
}

export interface QuestionFigures {
  firstAttempts: Tally;
  meanPercent: number;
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

/**
 * A response with today's labels. Adding a gap renumbers those after it, and mending a left-hand item renames it, so a
 * part is followed by its right answer. While the labels are all the same, it is the key that has changed.
 */
function relabelled({ response, asked }: Attempt, key: Response): Response {
  if (!asked || !response.some(({ part }) => part)) return response;
  const old = keyOf(asked);
  const stays = (label: string | undefined): boolean => key.some(({ part }) => part === label);
  if (old.length === key.length && old.every(({ part }) => stays(part))) return response;
  const isNamed = kindOf(asked).namesParts;
  const free = key.filter(({ part }) => !isNamed || old.every((one) => one.part !== part));
  const labels = new Map(
    old.map(({ part, text }) => {
      if (isNamed && stays(part)) return [part, part];
      const at = free.findIndex((one) => one.text === text);
      return [part, at < 0 ? undefined : free.splice(at, 1)[0]?.part];
    }),
  );
  return response.flatMap(({ text, part }) => (labels.get(part) ? { text, part: labels.get(part) } : []));
}

function countChoices(question: QuestionContent | null, attempts: Attempt[], strong: Set<string>): Counted[] {
  const key = question ? keyOf(question) : [];
  const responses = attempts.map((attempt) => relabelled(attempt, key));
  const tallied: Tallied[] = question
    ? kindOf(question).summarise(question, responses)
    : commonest(responses)
        .slice(0, MAX_OPTIONS)
        .map((one) => ({ ...one, isRight: null }));
  return tallied.map(({ text, part, imageId, isRight, givenBy }) => {
    const own = givenBy.flatMap((place) => attempts[place] ?? []);
    return {
      part: part ?? null,
      formattedText: text,
      text: plainText(part ? `${part} → ${text}` : text, true),
      imageId: imageId ?? null,
      count: own.length,
      strongCount: own.filter(({ pupilId }) => strong.has(pupilId)).length,
      isRight: isRight ?? own.some(({ verdict }) => verdict === 'RIGHT'),
      isRemoved: question !== null && isRight === null,
    };
  });
}

/** `attempts` are first attempts, so one a pupil at most. `question` is null if nothing is known of it. */
export function questionFigures(
  question: QuestionContent | null,
  attempts: Attempt[],
  strong: Set<string>,
  isDeleted: boolean,
): QuestionFigures {
  const answered = attempts.filter(({ response }) => response.length > 0);
  const strongPupils = answered.filter(({ pupilId }) => strong.has(pupilId)).length;
  const isPreferred = ({ strongCount }: Counted): boolean =>
    strongCount >= LEAST_STRONG_PUPILS && strongCount > strongPupils / 2;
  const choices = countChoices(question, attempts, strong).map((choice) => ({
    ...choice,
    isSuspect: !isDeleted && !choice.isRight && !choice.isRemoved && isPreferred(choice),
  }));
  return {
    firstAttempts: tallyOf(attempts),
    meanPercent: Math.round((100 * attempts.reduce((sum, { share }) => sum + share, 0)) / attempts.length),
    medianMs: medianMs(attempts),
    unanswered: attempts.length - answered.length,
    strongPupils,
    choices,
    hasSuspectKey: choices.some(({ isSuspect }) => isSuspect),
  };
}

type Urgency = Pick<QuestionFigures, 'hasSuspectKey' | 'firstAttempts'>;

/** Suspect keys, then the hardest first, with small samples after the rest. */
export const byUrgency = (a: Urgency, b: Urgency): number =>
  Number(b.hasSuspectKey) - Number(a.hasSuspectKey) ||
  Number(a.firstAttempts.isSmallSample) - Number(b.firstAttempts.isSmallSample) ||
  (a.firstAttempts.percent ?? 0) - (b.firstAttempts.percent ?? 0) ||
  b.firstAttempts.answers - a.firstAttempts.answers;
