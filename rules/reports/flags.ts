import { groupBy } from '../lists.ts';
import { ENOUGH_ANSWERS, type PastAnswer, tallyOf } from './figures.ts';

export const GUESS_MS = 3_000;
const HABIT = { leastTimes: 5, leastShare: 1 / 4 };
const STUCK = { latest: 20, mostShareRight: 2 / 5 };

export interface Flag {
  kind: 'STUCK' | 'GUESSING' | 'PAUSING';
  /** Only for STUCK. */
  subjectId: string | null;
  /** Right answers for STUCK; otherwise the guesses, or the answers after a pause. */
  count: number;
  outOf: number;
}

const isGuess = ({ verdict, tookMs }: PastAnswer): boolean => verdict === 'WRONG' && tookMs < GUESS_MS;

/** Guesses are left out: a pupil who does not read the question needs other help than one who tries and fails. */
function stuckIn(answers: readonly PastAnswer[]): Flag[] {
  const tried = answers.filter((answer) => !isGuess(answer));
  return [...groupBy(tried, ({ subjectId }) => subjectId)].flatMap(([subjectId, all]): Flag[] => {
    const { right, answers: outOf, isSmallSample } = tallyOf(all.slice(-STUCK.latest));
    const isStuck = !isSmallSample && right / outOf <= STUCK.mostShareRight;
    return isStuck ? [{ kind: 'STUCK', subjectId, count: right, outOf }] : [];
  });
}

function habit(kind: Flag['kind'], count: number, outOf: number): Flag[] {
  const isHabit = outOf >= ENOUGH_ANSWERS && count >= HABIT.leastTimes && count / outOf >= HABIT.leastShare;
  return isHabit ? [{ kind, subjectId: null, count, outOf }] : [];
}

/** What one pupil's answers give cause to look into. */
export const flagsOf = (answers: readonly PastAnswer[]): Flag[] => [
  ...stuckIn(answers),
  ...habit('GUESSING', answers.filter(isGuess).length, answers.length),
  ...habit('PAUSING', answers.filter(({ afterPause }) => afterPause).length, answers.length),
];
