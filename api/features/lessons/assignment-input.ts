import type { EntityManager } from 'typeorm';
import type { Range } from '../../../rules/battle/ranges.ts';
import {
  GOAL_RANGE,
  MAX_CHOSEN,
  MAX_POOL,
  MAX_TITLE_LENGTH,
  PAPER_RANGE,
  QUESTION_SECONDS_RANGE,
} from '../../../rules/lessons/assignment.ts';
import type { AssignmentRow } from '../../entities/assignment.ts';
import type { AssignmentInput, Player } from '../../generated/schema.ts';
import { checkedNumber } from '../../platform/checks.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import { phrasesIn, PLAYABLE, SHOWN, usableBy, usableSubjects } from '../content/index.ts';

export type AssignmentFields = Omit<AssignmentRow, 'id' | 'classId' | 'createdAt'>;

function checkedTitle(typed: string): string {
  const title = typed.normalize().replace(/\s+/g, ' ').trim();
  if (title === '') throw new Failure('TEXT_EMPTY', { field: 'title' });
  if (Array.from(title).length > MAX_TITLE_LENGTH) throw new Failure('TEXT_TOO_LONG', { field: 'title' });
  if (/[\p{Cc}\p{Cs}]/u.test(title)) throw new Failure('TEXT_UNSTORABLE', { field: 'title' });
  return title;
}

export function checkedDate(field: string, given: unknown): Date {
  const text = given instanceof Date ? given.toISOString() : given;
  const [, day] =
    (typeof text === 'string' && /^(2\d{3}-\d\d-\d\d)T[\d:.]+(Z|[+-]\d\d:\d\d)$/.exec(text)) || [];
  const date = new Date(day ? String(text) : NaN);
  // JavaScript would read 30 February as a day in March.
  if (!day || Number.isNaN(date.getTime()) || !new Date(day).toISOString().startsWith(day))
    throw invalid(field, 'A date is an ISO 8601 instant, such as 2030-01-31T23:00:00Z.');
  return date;
}

function distinct(field: string, ids: string[] = [], most = MAX_CHOSEN): string[] {
  const unique = [...new Set(ids)];
  if (unique.length > most) throw invalid(field, `Choose at most ${most}.`);
  return unique;
}

type Questions = Pick<AssignmentRow, 'subjectIds' | 'questionIds'>;

async function checkedQuestions(
  manager: EntityManager,
  teacher: Player,
  input: AssignmentInput,
  before: Questions = { subjectIds: [], questionIds: [] },
): Promise<Questions> {
  const questionIds = distinct('questionIds', input.questionIds, MAX_POOL);
  const usable = new Set((await usableSubjects(manager, teacher)).map(({ id }) => id));
  // A few questions of a colleague's subject do not open the rest of it.
  const setWhole = before.questionIds.length === 0 ? before.subjectIds : [];
  const isAllowed = (subjectId: string): boolean => usable.has(subjectId) || setWhole.includes(subjectId);
  if (questionIds.length === 0) {
    const subjectIds = distinct('subjectIds', input.subjectIds);
    if (!subjectIds.every(isAllowed)) throw new Failure('UNKNOWN_SUBJECT');
    if (subjectIds.length === 0) throw new Failure('NO_QUESTIONS');
    return { subjectIds, questionIds };
  }
  if (String(questionIds) === String(before.questionIds))
    return { subjectIds: before.subjectIds, questionIds };
  const rows = await manager.query<{ id: string; subjectId: string }[]>(
    `SELECT id, subject_id AS "subjectId" FROM questions WHERE id = ANY($1::uuid[]) AND ${PLAYABLE} ORDER BY sequence`,
    [questionIds.filter(isUuid)],
  );
  const found = rows.filter(({ id, subjectId }) => isAllowed(subjectId) || before.questionIds.includes(id));
  if (questionIds.some((id) => !before.questionIds.includes(id) && !found.some((row) => row.id === id)))
    throw new Failure('NOT_FOUND', {
      field: 'questionIds',
      message: 'One of the questions does not exist, or is a draft.',
    });
  return { subjectIds: [...new Set(found.map(({ subjectId }) => subjectId))], questionIds };
}

async function checkedPhrases(
  manager: EntityManager,
  teacherId: string,
  input: AssignmentInput,
  kept: string[],
): Promise<string[]> {
  const ids = distinct('phraseIds', input.phraseIds);
  const added = ids.filter((id) => !kept.includes(id));
  const usable = await manager.query<unknown[]>(
    `SELECT id FROM phrases WHERE id = ANY($1::uuid[]) AND ${usableBy('$2')} AND ${SHOWN}`,
    [added.filter(isUuid), teacherId],
  );
  if (usable.length < added.length)
    throw new Failure('NOT_FOUND', { field: 'phraseIds', message: 'One of the phrases does not exist.' });
  const ofLevel = phrasesIn(manager, input.locale).andWhere({ level: input.level });
  if (ids.length === 0 && !(await ofLevel.getExists()))
    throw new Failure('NO_PHRASES', { field: 'phraseIds' });
  return ids;
}

const optionalNumber = (field: string, value: number | null | undefined, range: Range): number | null =>
  value == null ? null : checkedNumber(field, value, range);

/** What `before` already names is let through, so that deleted content never blocks an edit. */
export async function checkedAssignment(
  manager: EntityManager,
  teacher: Player,
  input: AssignmentInput,
  before?: AssignmentRow,
): Promise<AssignmentFields> {
  const { game, level, locale, mode = 'COUNT' } = input;
  const [isBattle, isMarked] = [game === 'BATTLE', mode !== 'COUNT'];
  const title = checkedTitle(input.title);
  if (before && before.game !== game) throw invalid('game', "An assignment's game cannot change.");
  if (isMarked && !isBattle) throw invalid('mode', 'Only a battle can have a mark.');
  // The goal of marked work is the length of a paper, which is known once its questions are.
  const goal = isMarked ? (before?.goal ?? 1) : checkedNumber('goal', input.goal ?? null, GOAL_RANGE);
  const dueAt = checkedDate('dueAt', input.dueAt);
  const opensAt = input.opensAt == null ? null : checkedDate('opensAt', input.opensAt);
  if (opensAt && opensAt >= dueAt) throw invalid('opensAt', 'It must open before it is due.');
  return {
    ...{ title, game, level, locale, mode, goal, opensAt, dueAt },
    questionCount: isMarked ? optionalNumber('questionCount', input.questionCount, PAPER_RANGE) : null,
    questionSeconds: isBattle
      ? optionalNumber('questionSeconds', input.questionSeconds, QUESTION_SECONDS_RANGE)
      : null,
    showsKeys: mode === 'ONCE_EACH' && (input.showsKeys ?? false),
    ...(isBattle
      ? await checkedQuestions(manager, teacher, input, before)
      : { subjectIds: [], questionIds: [] }),
    phraseIds:
      game === 'TYPING' ? await checkedPhrases(manager, teacher.id, input, before?.phraseIds ?? []) : [],
  };
}
