// Simulated pupils' work, recorded as a battle records it, so that the real rules give the marks.
import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { type Card, judge, writtenOf } from '../../../rules/questions/question.ts';
import { pick, type Random } from '../../../rules/random.ts';
import { type AssignmentRow, SetQuestionRow } from '../../entities/assignment.ts';
import type { QuestionRow } from '../../entities/question.ts';
import { answerOf, recordAnswers } from '../../features/answers/index.ts';
import { workLeftFor } from '../../features/papers/index.ts';

/** The colleague's slip, which is corrected after the quiz. */
export const MISKEYED = { text: '25% × 60 = ?', marked: '12', right: '15' };

export const percentages = (wholes: number[]): Partial<QuestionRow>[] =>
  wholes.flatMap((whole) =>
    [10, 20, 25, 50, 75].map((percent) => {
      const text = `${percent}% × ${whole} = ?`;
      const right = (percent * whole) / 100;
      const options = [right - whole / 20, right, 2 * right, right + whole].map(String);
      const rightAnswers = [text === MISKEYED.text ? MISKEYED.marked : String(right)];
      return { kind: 'SINGLE_CHOICE', level: 'EASY', text, body: { options, rightAnswers } };
    }),
  );

export interface Attempt {
  playerId: string;
  /** The chance of knowing an answer. */
  ability: number;
  startsAt: number;
  /** They stop after so many answers. */
  most?: number;
}

function choiceOf(card: Card, knows: boolean, random: Random): string {
  const { text, options = [], rightAnswers = [] } = writtenOf(card);
  const [right = ''] = text === MISKEYED.text ? [MISKEYED.right] : rightAnswers;
  const wrong = options.filter((option) => option !== right);
  return knows ? right : pick(wrong, random);
}

/** Mastery and practice ask a miss again, once the pupil has seen its key. */
function answersOf(work: AssignmentRow, cards: Card[], attempt: Attempt, random: Random): object[] {
  const { playerId, ability, startsAt, most = Infinity } = attempt;
  const source = { mode: 'BATTLE', sourceId: randomUUID(), playerId, assignmentId: work.id } as const;
  const [queue, answers] = [[...cards], [] as object[]];
  let now = startsAt;
  for (const [number, card] of queue.entries()) {
    if (number >= most) break;
    const isFirst = number < cards.length;
    const judged = judge(card, [{ text: choiceOf(card, random() < (isFirst ? ability : 0.85), random) }]);
    const tookMs = Math.round(6_000 + 14_000 * random());
    now += tookMs;
    const ended = { ...judged, card, tookMs, points: 0, afterPause: false };
    answers.push(
      answerOf({ ...source, number }, { ...ended, isFirstTry: isFirst && work.mode !== 'COUNT' }, now),
    );
    if (judged.verdict !== 'RIGHT' && work.mode !== 'ONCE_EACH') queue.push(card);
  }
  return answers;
}

/** Practice has no questions of its own, so it is given `bank`. */
export async function doWork(
  manager: EntityManager,
  work: AssignmentRow,
  attempts: Attempt[],
  random: Random,
  bank: Card[] = [],
): Promise<void> {
  const pool = await manager.findBy(SetQuestionRow, { assignmentId: work.id });
  const answers: object[] = [];
  for (const attempt of attempts) {
    const paper = work.mode === 'COUNT' ? null : await workLeftFor(manager, work, attempt.playerId, random);
    const cards = paper?.untried.flatMap((id) => pool.find((one) => one.questionId === id)?.card ?? []);
    answers.push(...answersOf(work, cards ?? bank, attempt, random));
  }
  await recordAnswers(manager, answers);
}
