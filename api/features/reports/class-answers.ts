import type { EntityManager } from 'typeorm';
import { byName } from '../../../rules/lists.ts';
import type { Response } from '../../../rules/questions/kind.ts';
import type { PastAnswer } from '../../../rules/reports/figures.ts';
import { teachersOfClass } from '../../entities/class.ts';
import { SLICE_WEIGHT, slicesOf } from '../../platform/slices.ts';
import type { Scope } from './scope.ts';

export interface ClassAnswer extends PastAnswer {
  atMs: number;
  /** Whether it was given in one of this class's assignments or raids. */
  isSetWork: boolean;
  /** Loaded only for the question report, and only for first attempts and deleted questions. */
  detail?: {
    questionId: string;
    versionId: string | null;
    isFirst: boolean;
    response: Response;
    share: number;
    textIfDeleted: string | null;
  } | null;
}

export interface ReportSubject {
  id: string;
  name: string;
}

export interface ClassAnswers {
  /** Each pupil's are oldest first. */
  answers: ClassAnswer[];
  /** Those of the answers, by name. */
  subjects: ReportSubject[];
}

const DETAIL = `, CASE WHEN first_attempt OR question.id IS NULL THEN json_build_object('questionId', question_id,
  'versionId', version_id, 'isFirst', first_attempt, 'response', response, 'share', share,
  'textIfDeleted', CASE WHEN question.id IS NULL THEN question_text END) END AS detail`;

const ANSWERS_A_PART = 2_000;
/** Reading so many takes as long as writing a question. */
export const ANSWERS_A_ROW = 5;
const PUPILS_A_COUNT = 10;

// The subquery keeps the planner to one index scan a part, whatever it believes about the rest of the school.
const answersQuery = (columns: string): string => `
SELECT player_id AS "pupilId", coalesce(question.subject_id, answer.subject_id) AS "subjectId", verdict,
  took_ms AS "tookMs", after_pause AS "afterPause", date_part('epoch', answered_at) * 1000 AS "atMs",
  coalesce(assignment_id IN (SELECT id FROM assignments WHERE class_id = $2), false)
    OR source_id IN (SELECT id FROM rooms WHERE class_id = $2) AS "isSetWork" ${columns}
FROM jsonb_to_recordset($1::text::jsonb) part (pupil uuid, since timestamptz, until timestamptz),
  LATERAL (SELECT * FROM answers WHERE player_id = pupil AND answered_at >= since AND answered_at < until OFFSET 0) answer
  LEFT JOIN LATERAL (SELECT id, subject_id FROM questions WHERE id = question_id OFFSET 0) question ON true
ORDER BY answered_at, number, source_id`;

/** A stretch of time with about `count` of one pupil's answers. */
interface Part {
  pupil: string;
  since: string;
  until: string;
  count: number;
}

const PARTS = `
SELECT pupil, since::text, lead(since, 1, $3::timestamptz) OVER (PARTITION BY pupil ORDER BY part)::text AS until, count
FROM unnest($1::uuid[]) pupil, LATERAL (
  SELECT part, min(answered_at) AS since, count(*)::int FROM (
    SELECT answered_at, row_number() OVER (ORDER BY answered_at) / ${ANSWERS_A_PART} AS part
    FROM answers WHERE player_id = pupil AND answered_at >= $2 AND answered_at < $3
  ) numbered GROUP BY part
) parts
ORDER BY pupil, part`;

async function partsOf(manager: EntityManager, { pupils, since, until }: Scope): Promise<Part[]> {
  const parts: Part[] = [];
  for await (const some of slicesOf(pupils, () => SLICE_WEIGHT / PUPILS_A_COUNT))
    parts.push(
      ...(await manager.query<Part[]>(PARTS, [
        some.map(({ id }) => id),
        since,
        until?.toISOString() ?? 'infinity',
      ])),
    );
  return parts;
}

// Subjects whose every answer shows: the shared bank's, the reader's own, those that the class's teachers have in free
// play, and those that it was set whole. Of a colleague's others, which may be another class's exams, only set work does.
const IS_OPEN = `owner_id IS NULL OR owner_id = $2 OR in_free_play AND owner_id IN ${teachersOfClass('$3')}
  OR EXISTS (SELECT FROM assignments WHERE class_id = $3 AND subject_ids ? answered.id::text AND question_ids = '[]')`;
const LEFT_AT = '(SELECT left_at FROM former_subjects WHERE class_id = $3 AND subject_id = answered.id)';

interface AnsweredSubject extends ReportSubject {
  language: string;
  answeredAs: string;
  isOpen: boolean | null;
  /** It was open until its teacher left the class. */
  leftAt: Date | null;
}

// A deleted subject counts as its namesake in the same bank, so an import undone and redone makes no second column.
const SUBJECTS = `
WITH known AS (
  SELECT id, name, language, owner_id, in_free_play, true AS is_kept FROM subjects
  UNION ALL SELECT id, name, language, owner_id, false, false FROM deleted_subjects
)
SELECT shown.id, shown.name, language, answered.id AS "answeredAs", ${IS_OPEN} AS "isOpen", ${LEFT_AT} AS "leftAt"
FROM known answered, LATERAL (
  SELECT id, name FROM known
  WHERE id = answered.id OR NOT answered.is_kept AND language = answered.language
    AND lower(name) = lower(answered.name) AND owner_id IS NOT DISTINCT FROM answered.owner_id
  ORDER BY is_kept DESC, id LIMIT 1
) shown
WHERE answered.id = ANY($1::uuid[])`;

const shows = ({ isOpen, leftAt }: AnsweredSubject, { isSetWork, atMs }: ClassAnswer): boolean =>
  isSetWork || isOpen === true || (leftAt !== null && atMs <= leftAt.getTime());

/** For work on answers that are already read. */
export const answerSlices = (answers: ClassAnswer[]): AsyncGenerator<ClassAnswer[]> =>
  slicesOf(answers, () => 1 / ANSWERS_A_ROW);

/** Every report reads answers through this, which leaves out what pupils did on other teachers' subjects. */
export async function loadAnswers(
  manager: EntityManager,
  scope: Scope,
  { withDetails = false } = {},
): Promise<ClassAnswers> {
  const all: ClassAnswer[] = [];
  const sql = answersQuery(withDetails ? DETAIL : '');
  for await (const parts of slicesOf(await partsOf(manager, scope), ({ count }) => count / ANSWERS_A_ROW))
    all.push(...(await manager.query<ClassAnswer[]>(sql, [JSON.stringify(parts), scope.classId])));
  const answered = await manager.query<AnsweredSubject[]>(SUBJECTS, [
    [...new Set(all.map(({ subjectId }) => subjectId))],
    scope.teacherId,
    scope.classId,
  ]);
  const byId = new Map(answered.map((subject) => [subject.answeredAs, subject]));
  const shown = new Map<string, AnsweredSubject>();
  const answers: ClassAnswer[] = [];
  for await (const slice of answerSlices(all))
    for (const answer of slice) {
      const subject = byId.get(answer.subjectId);
      if (!subject || !shows(subject, answer)) continue;
      shown.set(subject.id, subject);
      answers.push(Object.assign(answer, { subjectId: subject.id }));
    }
  const visible = [...shown.values()];
  const subjects = visible.map(({ id, name, language }) => {
    const hasNamesake = visible.some((other) => other.name === name && other.language !== language);
    return { id, name: hasNamesake ? `${name} (${language})` : name };
  });
  return { answers, subjects: subjects.sort(byName) };
}
