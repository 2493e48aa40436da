import type { EntityManager } from 'typeorm';
import type { PastAnswer } from '../../../rules/reports/figures.ts';
import { usableBy } from '../content/ownership.ts';
import { byName, type Scope } from './scope.ts';

export interface ClassAnswer extends PastAnswer {
  atMs: number;
  /** These are loaded only for the question report, and only of first attempts. */
  first?: { questionId: string; given: string[]; textIfDeleted: string | null } | null;
}

export interface ReportSubject {
  id: string;
  name: string;
  isShared: boolean;
}

export interface ClassAnswers {
  answers: ClassAnswer[];
  /** Those of the answers, by name. */
  subjects: ReportSubject[];
}

const FIRST = `, CASE WHEN first_attempt THEN json_build_object('questionId', question_id, 'given', given,
  'textIfDeleted', CASE WHEN question.id IS NULL THEN question_text END) END AS first`;

// OFFSET 0 keeps the planner to one index scan a pupil, whatever it believes about the rest of the school.
const answersQuery = (columns: string): string => `
SELECT player_id AS "pupilId", coalesce(question.subject_id, answer.subject_id) AS "subjectId", verdict,
  took_ms AS "tookMs", after_pause AS "afterPause", date_part('epoch', answered_at) * 1000 AS "atMs" ${columns}
FROM unnest($1::uuid[]) pupil,
  LATERAL (SELECT * FROM answers WHERE player_id = pupil AND answered_at >= $2 OFFSET 0) answer
  LEFT JOIN questions question ON question.id = question_id
ORDER BY answered_at, turn`;

/** Every report reads answers through this, which leaves out all but shared subjects and the teacher's own. */
export async function loadAnswers(
  manager: EntityManager,
  { pupils, since, teacherId }: Scope,
  { withFirstAttempts = false } = {},
): Promise<ClassAnswers> {
  const all = await manager.query<ClassAnswer[]>(answersQuery(withFirstAttempts ? FIRST : ''), [
    pupils.map(({ id }) => id),
    since,
  ]);
  const visible = await manager.query<(ReportSubject & { language: string })[]>(
    `SELECT id, name, language, owner_id IS NULL AS "isShared" FROM subjects
     WHERE id = ANY($1::uuid[]) AND ${usableBy('$2')}`,
    [[...new Set(all.map(({ subjectId }) => subjectId))], teacherId],
  );
  const subjects = visible.map(({ language, ...subject }) => {
    const hasNamesake = visible.some((other) => other.name === subject.name && other.language !== language);
    return hasNamesake ? { ...subject, name: `${subject.name} (${language})` } : subject;
  });
  const ids = new Set(subjects.map(({ id }) => id));
  return { answers: all.filter(({ subjectId }) => ids.has(subjectId)), subjects: subjects.sort(byName) };
}
