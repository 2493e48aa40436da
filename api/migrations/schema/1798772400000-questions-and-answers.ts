import type { MigrationInterface, QueryRunner } from 'typeorm';

const FIELDS = `'{options,rightAnswers,tolerances}'::text[]`;

const each = (list: string, made: string): string =>
  `(SELECT coalesce(jsonb_agg(${made} ORDER BY place), '[]') FROM jsonb_array_elements(${list}) WITH ORDINALITY list (one, place))`;

// `gist` tells whether a formatted text and a plain one read the same: 10<sup>2</sup> and 10² do.
const FUNCTIONS = `
CREATE FUNCTION pg_temp.formatted(wording text, is_formatted boolean) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN is_formatted THEN wording ELSE replace(replace(replace(wording, '&', '&amp;'), '<', '&lt;'), '>', '&gt;') END $$;
CREATE FUNCTION pg_temp.gist(wording text, is_formatted boolean) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT translate(regexp_replace(normalize(pg_temp.formatted(wording, is_formatted), NFKC),
    '</?(em|strong|sub|sup|code|br)>|[\\s^_()]', '', 'g'), '−', '-') $$;
CREATE FUNCTION pg_temp.has_formatted_answers(question jsonb) RETURNS boolean LANGUAGE sql IMMUTABLE AS $$
  SELECT question @> '{"formatted": true}' AND question ->> 'kind' LIKE '%CHOICE' $$;

CREATE FUNCTION pg_temp.with_body(question jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT '{"formatted": false}' || (question - ${FIELDS}) || jsonb_build_object('body', jsonb_strip_nulls(jsonb_build_object(
    'rightAnswers', question -> 'rightAnswers',
    'options', CASE WHEN question ->> 'kind' LIKE '%CHOICE' THEN question -> 'options' END,
    'tolerances', CASE WHEN question ->> 'kind' = 'NUMBER' THEN question -> 'tolerances' END))) $$;
CREATE FUNCTION pg_temp.spell(spell jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT jsonb_set(spell, '{card}', pg_temp.with_body(spell -> 'card')) $$;
CREATE FUNCTION pg_temp.result(result jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT (result - 'givenAnswers') || jsonb_build_object(
    'spell', pg_temp.spell(result -> 'spell'),
    'share', (result ->> 'verdict' = 'RIGHT')::int,
    'response', ${each(
      `result -> 'givenAnswers'`,
      `jsonb_build_object('text', pg_temp.formatted(one #>> '{}', pg_temp.has_formatted_answers(result #> '{spell,card}')))`,
    )}) $$;
CREATE FUNCTION pg_temp.version(card jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT card - '{subject,subjectId,level,damage,memory}'::text[] $$;`;

const QUESTIONS = `
ALTER TABLE questions ADD body jsonb;
UPDATE questions SET body = pg_temp.with_body(jsonb_build_object(
  'kind', kind, 'options', options, 'rightAnswers', right_answers, 'tolerances', tolerances)) -> 'body';
ALTER TABLE questions ALTER body SET NOT NULL, DROP options, DROP right_answers, DROP tolerances;

UPDATE content_migrations SET changes = ${each(
  'changes',
  `CASE WHEN one ->> 'section' <> 'questions' THEN one ELSE one || jsonb_build_object(
    'after', pg_temp.with_body(one -> 'after'),
    'before', CASE WHEN one -> 'before' <> 'null' THEN pg_temp.with_body(one -> 'before') END) END`,
)};

UPDATE battles SET
  spellbook = ${each('spellbook', 'pg_temp.spell(one)')},
  last_result = pg_temp.result(last_result),
  scroll = scroll || jsonb_build_object('spell', pg_temp.spell(scroll -> 'spell'), 'options', ${each(
    `scroll -> 'options'`,
    `one || jsonb_build_object('text', pg_temp.formatted(one ->> 'text', pg_temp.has_formatted_answers(scroll #> '{spell,card}')))`,
  )});
UPDATE misses SET result = pg_temp.result(result);`;

// A miss holds its question as it was asked. Any other answer has only its plain texts: its version is one that reads
// the same and, if it is a choice that was right, has that key. With no such version it has none.
const ANSWERS = `
CREATE TEMP TABLE known AS
  SELECT (question ->> 'questionId')::uuid AS question_id, question, rank, pg_temp.has_formatted_answers(question) AS is_formatted,
    pg_temp.gist(question ->> 'text', (question -> 'formatted')::boolean) AS gist
  FROM (
    SELECT DISTINCT pg_temp.version(result #> '{spell,card}') AS question, 2 AS rank FROM misses
    UNION ALL
    SELECT jsonb_build_object('questionId', id, 'kind', kind, 'formatted', formatted, 'text', text, 'body', body,
      'explanation', explanation, 'language', language,
      'image', CASE WHEN image_id IS NOT NULL THEN jsonb_build_object('id', image_id, 'alt', image_alt) END), 1
    FROM questions WHERE id IN (SELECT question_id FROM answers)
  ) versions;
CREATE INDEX ON known (question_id);

CREATE TEMP TABLE read_back AS
  SELECT said.*, md5(question::text)::uuid AS version_id, ${each(
    'given',
    `jsonb_build_object('text', coalesce(
      (SELECT pg_temp.formatted(option, is_formatted) FROM jsonb_array_elements_text(question #> '{body,options}') option
       WHERE pg_temp.gist(option, is_formatted) = pg_temp.gist(one #>> '{}', false)
       ORDER BY (question #> '{body,rightAnswers}' ? option) = is_right DESC, option = one #>> '{}' DESC LIMIT 1),
      pg_temp.formatted(one #>> '{}', false)))`,
  )} AS response
  FROM (SELECT DISTINCT question_id, question_text, given, verdict = 'RIGHT' AS is_right FROM answers) said
  LEFT JOIN LATERAL (
    SELECT question, is_formatted FROM known
    WHERE question_id = said.question_id AND gist = pg_temp.gist(question_text, false)
      AND (NOT is_right OR question ->> 'kind' NOT LIKE '%CHOICE'
        OR ARRAY(SELECT pg_temp.gist(value, is_formatted) FROM jsonb_array_elements_text(question #> '{body,rightAnswers}') ORDER BY 1)
         = ARRAY(SELECT pg_temp.gist(value, false) FROM jsonb_array_elements_text(given) ORDER BY 1))
    ORDER BY rank, question LIMIT 1
  ) found ON true;

ALTER TABLE answers RENAME TO battle_answers;
ALTER INDEX answers_by_player_and_time RENAME TO old_by_time;
ALTER INDEX answers_by_question_and_player RENAME TO old_by_question;
CREATE TABLE answers (
  mode text NOT NULL,
  source_id uuid NOT NULL,
  number integer NOT NULL,
  player_id uuid NOT NULL,
  assignment_id uuid,
  question_id uuid NOT NULL,
  version_id uuid,
  subject_id uuid,
  first_attempt boolean NOT NULL,
  question_text text NOT NULL,
  given jsonb NOT NULL,
  response jsonb NOT NULL,
  verdict text NOT NULL,
  share double precision NOT NULL,
  took_ms integer NOT NULL,
  points integer NOT NULL,
  after_pause boolean NOT NULL,
  answered_at timestamptz NOT NULL
);
INSERT INTO answers
SELECT 'BATTLE', old.battle_id, old.turn, old.player_id, assignment_id, old.question_id,
  coalesce(md5(pg_temp.version(result #> '{spell,card}')::text)::uuid, version_id), subject_id, first_attempt,
  old.question_text, old.given, coalesce(result -> 'response', response), verdict, is_right::int, took_ms, points,
  after_pause, answered_at
FROM battle_answers old JOIN battles ON battles.id = old.battle_id
  LEFT JOIN misses ON (misses.battle_id, misses.turn) = (old.battle_id, old.turn)
  JOIN read_back ON (read_back.question_id, read_back.question_text, read_back.given, is_right)
    = (old.question_id, old.question_text, old.given, verdict = 'RIGHT');
ALTER TABLE answers ADD CONSTRAINT answers_key PRIMARY KEY (source_id, number, player_id),
  ADD CONSTRAINT answers_of_player FOREIGN KEY (player_id) REFERENCES players ON DELETE CASCADE;
CREATE INDEX answers_by_player_and_time ON answers (player_id, answered_at);
CREATE INDEX answers_by_question_and_player ON answers (question_id, player_id);
CREATE INDEX answers_by_assignment ON answers (assignment_id, player_id) WHERE assignment_id IS NOT NULL;

CREATE TABLE question_versions (
  id uuid NOT NULL CONSTRAINT question_versions_key PRIMARY KEY,
  question jsonb NOT NULL
);
INSERT INTO question_versions
SELECT md5(question::text)::uuid, question FROM known
WHERE md5(question::text)::uuid IN (SELECT version_id FROM answers) ON CONFLICT DO NOTHING;

DROP TABLE battle_answers, known, read_back;
DROP FUNCTION pg_temp.formatted, pg_temp.gist, pg_temp.has_formatted_answers, pg_temp.with_body, pg_temp.spell,
  pg_temp.result, pg_temp.version;
ANALYZE answers;`;

// What the older tables cannot hold is lost.
const DOWN = `
CREATE FUNCTION pg_temp.flat(question jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT '{"options": [], "tolerances": []}' || (question - 'body') || (question -> 'body') $$;
CREATE FUNCTION pg_temp.spell(spell jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT jsonb_set(spell, '{card}', pg_temp.flat(spell -> 'card')) $$;
CREATE FUNCTION pg_temp.written(wording text, card jsonb) RETURNS text LANGUAGE sql IMMUTABLE AS $$
  SELECT CASE WHEN card @> '{"formatted": true}' AND card ->> 'kind' LIKE '%CHOICE' THEN wording
    ELSE replace(replace(replace(wording, '&lt;', '<'), '&gt;', '>'), '&amp;', '&') END $$;
CREATE FUNCTION pg_temp.result(result jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT (result - '{response,share}'::text[]) || jsonb_build_object('spell', pg_temp.spell(result -> 'spell'),
    'givenAnswers', ${each(`result -> 'response'`, `pg_temp.written(one ->> 'text', result #> '{spell,card}')`)}) $$;

UPDATE misses SET result = pg_temp.result(result);
UPDATE battles SET
  spellbook = ${each('spellbook', 'pg_temp.spell(one)')},
  last_result = pg_temp.result(last_result),
  scroll = scroll || jsonb_build_object('spell', pg_temp.spell(scroll -> 'spell'), 'options', ${each(
    `scroll -> 'options'`,
    `one || jsonb_build_object('text', pg_temp.written(one ->> 'text', scroll #> '{spell,card}'))`,
  )});
UPDATE content_migrations SET changes = ${each(
  'changes',
  `CASE WHEN one ->> 'section' <> 'questions' THEN one ELSE one || jsonb_build_object(
    'after', pg_temp.flat(one -> 'after'), 'before', pg_temp.flat(nullif(one -> 'before', 'null'))) END`,
)};
DROP FUNCTION pg_temp.flat, pg_temp.spell, pg_temp.written, pg_temp.result;

DELETE FROM questions WHERE kind NOT IN ('SINGLE_CHOICE', 'MULTIPLE_CHOICE', 'TEXT', 'NUMBER');
ALTER TABLE questions ADD options jsonb, ADD right_answers jsonb, ADD tolerances jsonb NOT NULL DEFAULT '[]';
UPDATE questions SET options = coalesce(body -> 'options', '[]'), right_answers = body -> 'rightAnswers',
  tolerances = coalesce(body -> 'tolerances', '[]');
ALTER TABLE questions ALTER options SET NOT NULL, ALTER right_answers SET NOT NULL, DROP body;

DROP TABLE question_versions;
DELETE FROM answers WHERE source_id NOT IN (SELECT id FROM battles);
ALTER TABLE answers RENAME source_id TO battle_id;
ALTER TABLE answers RENAME number TO turn;
ALTER TABLE answers DROP CONSTRAINT answers_key, DROP mode, DROP assignment_id, DROP version_id, DROP response, DROP share,
  ALTER first_attempt SET DEFAULT false, ADD PRIMARY KEY (battle_id, turn),
  ADD FOREIGN KEY (battle_id) REFERENCES battles ON DELETE CASCADE;`;

export class QuestionsAndAnswers implements MigrationInterface {
  name = 'QuestionsAndAnswers1798772400000';

  async up(runner: QueryRunner): Promise<void> {
    for (const sql of [FUNCTIONS, QUESTIONS, ANSWERS]) await runner.query(sql);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
