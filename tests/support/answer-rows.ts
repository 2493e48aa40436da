/** SQL that stores made-up answers, from a SELECT of the columns that `made` names. */
export const insertAnswers = (select) => `
INSERT INTO answers (mode, source_id, player_id, number, question_id, subject_id, first_attempt, question_text, given,
  verdict, took_ms, answered_at, assignment_id, version_id, response, share, points, after_pause)
SELECT 'BATTLE', made.*, (SELECT assignment_id FROM battles WHERE id = source_id), question_id,
  (SELECT coalesce(jsonb_agg(jsonb_build_object('text', value)), '[]') FROM jsonb_array_elements(given)),
  (verdict = 'RIGHT')::int, 100, false
FROM (${select})
  made (source_id, player_id, number, question_id, subject_id, first_attempt, question_text, given, verdict, took_ms, answered_at)`;
