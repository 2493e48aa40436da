import type { EntityManager } from 'typeorm';
import { isWithin } from '../../../rules/battle/ranges.ts';
import { GOAL_RANGE, MAX_CHOSEN, MAX_TITLE_LENGTH } from '../../../rules/lessons/assignment.ts';
import type { AssignmentRow } from '../../entities/assignment.ts';
import type { AssignmentInput } from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import { phrasesIn, SHOWN, usableBy, usableSubjects } from '../content/index.ts';

export type AssignmentFields = Omit<AssignmentRow, 'id' | 'classId' | 'createdAt'>;

function checkedTitle(typed: string): string {
  const title = typed.normalize().replace(/\s+/g, ' ').trim();
  if (title === '') throw new Failure('TEXT_EMPTY', { field: 'title' });
  if (Array.from(title).length > MAX_TITLE_LENGTH) throw new Failure('TEXT_TOO_LONG', { field: 'title' });
  if (/[\p{Cc}\p{Cs}]/u.test(title)) throw new Failure('TEXT_UNSTORABLE', { field: 'title' });
  return title;
}

function checkedDate(given: unknown): Date {
  const text = given instanceof Date ? given.toISOString() : given;
  const [, day] =
    (typeof text === 'string' && /^(2\d{3}-\d\d-\d\d)T[\d:.]+(Z|[+-]\d\d:\d\d)$/.exec(text)) || [];
  const date = new Date(day ? String(text) : NaN);
  // JavaScript would read 30 February as a day in March.
  if (!day || Number.isNaN(date.getTime()) || !new Date(day).toISOString().startsWith(day))
    throw invalid('dueAt', 'The due date is an ISO 8601 instant, such as 2030-01-31T23:00:00Z.');
  return date;
}

function distinct(field: string, ids: string[] = []): string[] {
  const unique = [...new Set(ids)];
  if (unique.length > MAX_CHOSEN) throw invalid(field, `Choose at most ${MAX_CHOSEN}.`);
  return unique;
}

async function checkedSubjects(
  manager: EntityManager,
  teacherId: string,
  ids: string[],
  kept: string[],
): Promise<string[]> {
  const known = new Set((await usableSubjects(manager, teacherId)).map(({ id }) => id));
  if (ids.some((id) => !known.has(id) && !kept.includes(id))) throw new Failure('UNKNOWN_SUBJECT');
  if (ids.length === 0) throw new Failure('NO_QUESTIONS');
  return ids;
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

/** What `before` already names is let through, so that deleted content never blocks an edit. */
export async function checkedAssignment(
  manager: EntityManager,
  teacherId: string,
  input: AssignmentInput,
  before?: AssignmentRow,
): Promise<AssignmentFields> {
  const { game, level, locale, goal } = input;
  const title = checkedTitle(input.title);
  if (before && before.game !== game) throw invalid('game', "An assignment's game cannot change.");
  if (!isWithin(goal, GOAL_RANGE))
    throw new Failure('OUT_OF_RANGE', {
      field: 'goal',
      message: `A goal is from ${GOAL_RANGE.min} to ${GOAL_RANGE.max}.`,
    });
  const dueAt = checkedDate(input.dueAt);
  const subjectIds =
    game === 'BATTLE'
      ? await checkedSubjects(
          manager,
          teacherId,
          distinct('subjectIds', input.subjectIds),
          before?.subjectIds ?? [],
        )
      : [];
  const phraseIds =
    game === 'TYPING' ? await checkedPhrases(manager, teacherId, input, before?.phraseIds ?? []) : [];
  return { title, game, level, locale, goal, dueAt, subjectIds, phraseIds };
}
