import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
ALTER TABLE assignments ADD mode text NOT NULL DEFAULT 'COUNT', ADD question_ids jsonb NOT NULL DEFAULT '[]',
  ADD question_count integer, ADD question_seconds integer, ADD shows_keys boolean NOT NULL DEFAULT false,
  ADD opens_at timestamptz;
CREATE INDEX assignments_marked ON assignments (due_at) WHERE mode <> 'COUNT';
ALTER TABLE answers ADD is_first_try boolean NOT NULL DEFAULT false, ADD told_verdict text;
ALTER TABLE battles ADD work jsonb;
ALTER TABLE classes ADD archived_at timestamptz;
ALTER TABLE players ADD given_name text, ADD surnames text, ADD school_id text;
CREATE UNIQUE INDEX players_school_id ON players (school_id);
ALTER TABLE class_members ADD is_admitted boolean NOT NULL DEFAULT true;
UPDATE class_members SET is_admitted = false FROM players WHERE id = player_id AND NOT (is_listed OR has_card_password);

CREATE TABLE set_questions (
  assignment_id uuid CONSTRAINT set_questions_assignment REFERENCES assignments ON DELETE CASCADE,
  question_id uuid,
  position integer NOT NULL,
  card jsonb NOT NULL,
  is_left_out boolean NOT NULL DEFAULT false,
  has_own_key boolean NOT NULL DEFAULT false,
  is_stale boolean NOT NULL DEFAULT false,
  CONSTRAINT set_questions_key PRIMARY KEY (assignment_id, question_id)
);
CREATE INDEX set_questions_question ON set_questions (question_id);
CREATE INDEX set_questions_stale ON set_questions (assignment_id) WHERE is_stale;
CREATE INDEX questions_text ON questions (md5(text));

CREATE TABLE papers (
  assignment_id uuid CONSTRAINT papers_assignment REFERENCES assignments ON DELETE CASCADE,
  player_id uuid CONSTRAINT papers_of_player REFERENCES players ON DELETE CASCADE,
  question_ids jsonb,
  due_at timestamptz,
  CONSTRAINT papers_key PRIMARY KEY (assignment_id, player_id)
);
CREATE INDEX papers_player ON papers (player_id);

CREATE TABLE mark_changes (
  sequence serial CONSTRAINT mark_changes_key PRIMARY KEY,
  assignment_id uuid NOT NULL CONSTRAINT mark_changes_of_assignment REFERENCES assignments ON DELETE CASCADE,
  player_id uuid NOT NULL CONSTRAINT mark_changes_of_player REFERENCES players ON DELETE CASCADE,
  question_id uuid NOT NULL,
  before double precision,
  after double precision,
  changed_at timestamptz NOT NULL
);
CREATE INDEX mark_changes_assignment ON mark_changes (assignment_id);
CREATE INDEX mark_changes_question ON mark_changes (question_id);
CREATE INDEX mark_changes_player ON mark_changes (player_id);

CREATE FUNCTION outdate_set_questions() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE set_questions SET is_stale = true WHERE question_id = NEW.id;
  RETURN NULL;
END $$;
CREATE TRIGGER outdate_set_questions
  AFTER UPDATE OF kind, formatted, text, body, passage, explanation, image_id, image_alt, sound_id, transcript ON questions
  FOR EACH ROW EXECUTE FUNCTION outdate_set_questions();

-- A new class may have marked work, whose questions the pupil's battle must stop asking.
CREATE FUNCTION recheck_battles_of_newcomer() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE battles SET off_limits = NULL WHERE id IN (
    SELECT id FROM battles WHERE player_id = NEW.player_id AND outcome = 'PLAYING' ORDER BY id FOR NO KEY UPDATE);
  RETURN NULL;
END $$;
CREATE TRIGGER recheck_battles_of_newcomer AFTER INSERT ON class_members
  FOR EACH ROW EXECUTE FUNCTION recheck_battles_of_newcomer();`;

const DOWN = `
DROP FUNCTION outdate_set_questions, recheck_battles_of_newcomer CASCADE;
DROP TABLE mark_changes, papers, set_questions;
DROP INDEX questions_text;
UPDATE battles SET kind = 'PRACTICE' WHERE kind = 'MARKED';
ALTER TABLE class_members DROP is_admitted;
ALTER TABLE players DROP given_name, DROP surnames, DROP school_id;
ALTER TABLE classes DROP archived_at;
ALTER TABLE battles DROP work;
ALTER TABLE answers DROP is_first_try, DROP told_verdict;
ALTER TABLE assignments DROP mode, DROP question_ids, DROP question_count, DROP question_seconds, DROP shows_keys,
  DROP opens_at;`;

export class Marks implements MigrationInterface {
  name = 'Marks1798790400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
