import { classOf } from '../support/classroom.ts';
import { assign } from '../support/lessons.ts';
import { admit, importQuestions, numbered } from '../support/marked-work.ts';
import { ask } from '../support/teacher-world.ts';

const CLASSES = 5;
const PUPILS = 30;
const QUESTIONS = 10;

const ADD_PUPILS = `
WITH pupil AS (
  INSERT INTO players (name, name_key, is_guest, created_at)
  SELECT n || ' ' || $1::uuid, n || ' ' || $1::uuid, false, now() FROM generate_series(2, ${PUPILS}) n RETURNING id
) INSERT INTO class_members (class_id, player_id, joined_at) SELECT $1::uuid, id, now() FROM pupil`;

/** Copies the quiz `$1` into the past, until its class has `$2`. */
const COPY_QUIZ = `
WITH earlier AS (
  INSERT INTO assignments SELECT copy.* FROM assignments, generate_series(2, $2::int) n, jsonb_populate_record(assignments,
    jsonb_build_object('id', gen_random_uuid(), 'due_at', assignments.due_at - (10 + 2 * n) * interval '1 day')) copy
  WHERE assignments.id = $1 RETURNING id
) INSERT INTO set_questions (assignment_id, question_id, position, card)
SELECT id, question_id, position, card FROM earlier, set_questions WHERE assignment_id = $1`;

const DRAW_PAPERS = `
INSERT INTO papers (assignment_id, player_id, question_ids)
SELECT id, player_id, (SELECT jsonb_agg(question_id) FROM set_questions WHERE assignment_id = id)
FROM assignments JOIN class_members USING (class_id) WHERE class_id = $1`;

const ANSWER_ALL = `
INSERT INTO answers (mode, source_id, number, player_id, assignment_id, question_id, first_attempt, is_first_try,
  question_text, given, response, verdict, share, took_ms, points, after_pause, answered_at)
SELECT 'BATTLE', id, position, player_id, id, question_id, false, true, card ->> 'text', '["wrong 1"]',
  '[{"text": "wrong 1"}]', 'WRONG', 0, 9000, 0, false, due_at - interval '2 days'
FROM assignments JOIN class_members USING (class_id) JOIN set_questions ON assignment_id = id WHERE class_id = $1`;

/** Five classes of thirty that have each done so many quizzes. Gives each class's latest, and one of the pupils. */
export async function addMarkedHistory(server, quizzes) {
  const { db } = server;
  const latest = [];
  for (let count = 0; count < CLASSES; count++) {
    const group = await classOf(server, { pupils: 1 });
    await admit(group);
    await db.query(ADD_PUPILS, [group.id]);
    const { subjectId } = await importQuestions(group.teacher, numbered(QUESTIONS));
    const { id } = await assign(server, group, { mode: 'ONCE_EACH', goal: null, subjectIds: [subjectId] });
    await db.query(COPY_QUIZ, [id, quizzes]);
    for (const sql of [DRAW_PAPERS, ANSWER_ALL]) await db.query(sql, [group.id]);
    latest.push({ id, teacher: group.teacher, pupil: group.pupils[0] });
  }
  await db.query('VACUUM ANALYZE');
  const [{ pupil }] = latest;
  // As the pupil has opened the Menu all year.
  await ask(pupil, '{ myLessons { classId } }');
  return { latest, pupil };
}
