// A mark is the share right at the first try, out of ten. Nothing else earns or costs anything.
import type { AssignmentMode } from './assignment.ts';

export const FULL_MARK = 10;

/** One answer of a pupil to a question of marked work. Times are milliseconds since the epoch. */
export interface Try {
  questionId: string;
  isFirstTry: boolean;
  /** From 0 to 1. */
  share: number;
  /** The verdict that the pupil was told, if a corrected key has changed it. */
  toldVerdict: string | null;
  answeredAt: number;
}

export type CellState = 'RIGHT_FIRST' | 'RIGHT_LATER' | 'WRONG' | 'NOT_SEEN';

export interface Cell<Each extends Try> {
  questionId: string;
  state: CellState;
  /** What it earns, from 0 to 1. */
  share: number;
  /** The first try first. */
  tries: Each[];
  /** When it stopped being asked. */
  doneAt: number | null;
}

export interface Standing<Each extends Try> {
  cells: Cell<Each>[];
  /** Null until something has been answered. A question that is not yet answered earns nothing. */
  mark: number | null;
  done: number;
  attempts: number;
  finishedAt: number | null;
  /** Some of the work was done after the due date. */
  isLate: boolean;
}

function cellOf<Each extends Try>(questionId: string, all: Each[], mode: AssignmentMode): Cell<Each> {
  const tries = all
    .filter((one) => one.questionId === questionId)
    .sort((a, b) => Number(b.isFirstTry) - Number(a.isFirstTry) || a.answeredAt - b.answeredAt);
  const [first] = tries;
  const right = tries.find(({ share }) => share === 1);
  const state = !first ? 'NOT_SEEN' : !right ? 'WRONG' : right === first ? 'RIGHT_FIRST' : 'RIGHT_LATER';
  // A corrected key takes the mark away, but does not send a pupil back to work that they had finished.
  const last = tries.find(
    ({ share, toldVerdict }) => mode === 'ONCE_EACH' || share === 1 || toldVerdict === 'RIGHT',
  );
  const doneAt = last?.answeredAt ?? null;
  return { questionId, state, share: first?.share ?? 0, tries, doneAt };
}

/** `paper` is the questions that count for this pupil. */
export function standingOf<Each extends Try>(
  paper: string[],
  tries: Each[],
  mode: AssignmentMode,
  dueAt: number,
): Standing<Each> {
  const cells = paper.map((id) => cellOf(id, tries, mode));
  const doneAts = cells.flatMap(({ doneAt }) => doneAt ?? []);
  const attempts = cells.reduce((sum, cell) => sum + cell.tries.length, 0);
  const earned = cells.reduce((sum, { share }) => sum + share, 0);
  return {
    cells,
    mark: attempts === 0 ? null : Math.round((100 * FULL_MARK * earned) / paper.length) / 100,
    done: doneAts.length,
    attempts,
    finishedAt: attempts > 0 && doneAts.length === paper.length ? Math.max(...doneAts) : null,
    isLate: cells.some(({ doneAt, tries }) => (doneAt ?? tries.at(-1)?.answeredAt ?? 0) > dueAt),
  };
}

export const meanOf = (values: number[]): number | null =>
  values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;

/** Of those who have a mark. */
export const meanMarkOf = (pupils: { mark: number | null }[]): number | null =>
  meanOf(pupils.flatMap(({ mark }) => mark ?? []));

/** How a class's first tries at a question went. */
export interface Tried {
  tried: number;
  meanShare: number | null;
}

/** A question gave trouble if its first tries earned less than this. */
export const TROUBLE_SHARE = 0.7;

export const gaveTrouble = ({ meanShare }: Tried): boolean => (meanShare ?? 1) < TROUBLE_SHARE;

/** Those that cost the class most, so that a question which one pupil drew does not lead. The hardest first. */
export function worthAnotherLook<Question extends Tried>(questions: Question[], most: number): Question[] {
  const cost = ({ tried, meanShare }: Tried): number => tried * (1 - (meanShare ?? 1));
  return questions
    .filter(gaveTrouble)
    .sort((one, other) => cost(other) - cost(one))
    .slice(0, most)
    .sort((one, other) => (one.meanShare ?? 1) - (other.meanShare ?? 1));
}
