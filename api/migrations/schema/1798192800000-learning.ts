import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
ALTER TABLE questions ADD CONSTRAINT questions_place UNIQUE (id, subject_id, level);
CREATE INDEX questions_lot ON questions (subject_id, level, (md5(coalesce(key, id::text))::uuid))
  WHERE missing_image IS NULL;

CREATE TABLE memories (
  player_id uuid NOT NULL,
  question_id uuid NOT NULL,
  subject_id uuid NOT NULL,
  level text NOT NULL,
  stability double precision NOT NULL,
  difficulty double precision NOT NULL,
  was_right boolean NOT NULL,
  answered_at timestamptz NOT NULL,
  due_at timestamptz NOT NULL,
  CONSTRAINT memories_key PRIMARY KEY (player_id, question_id),
  CONSTRAINT memories_of_player FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE,
  CONSTRAINT memories_of_question FOREIGN KEY (question_id, subject_id, level)
    REFERENCES questions (id, subject_id, level) ON UPDATE CASCADE ON DELETE CASCADE
);
CREATE INDEX memories_due ON memories (player_id, subject_id, level, due_at);
CREATE INDEX memories_latest ON memories (player_id, answered_at);
CREATE INDEX memories_question ON memories (question_id);

CREATE TABLE misses (
  battle_id uuid NOT NULL,
  turn integer NOT NULL,
  result jsonb NOT NULL,
  CONSTRAINT misses_key PRIMARY KEY (battle_id, turn),
  CONSTRAINT misses_of_battle FOREIGN KEY (battle_id) REFERENCES battles (id) ON DELETE CASCADE
);

ALTER TABLE typing_runs ADD is_practice boolean NOT NULL DEFAULT false;`;

const DOWN = `
ALTER TABLE typing_runs DROP is_practice;
DELETE FROM battles WHERE kind = 'REMATCH';
DROP TABLE misses, memories;
DROP INDEX questions_lot;
ALTER TABLE questions DROP CONSTRAINT questions_place;`;

export class Learning implements MigrationInterface {
  name = 'Learning1798192800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
