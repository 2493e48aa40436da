import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
CREATE TABLE assignments (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  class_id uuid NOT NULL,
  title text NOT NULL,
  game text NOT NULL,
  level text NOT NULL,
  locale text NOT NULL,
  subject_ids jsonb NOT NULL,
  phrase_ids jsonb NOT NULL,
  goal integer NOT NULL,
  due_at timestamptz NOT NULL,
  created_at timestamptz NOT NULL,
  CONSTRAINT "PK_c54ca359535e0012b04dcbd80ee" PRIMARY KEY (id),
  CONSTRAINT "FK_951fd419e8486c10ba6302a934b" FOREIGN KEY (class_id) REFERENCES classes(id) ON DELETE CASCADE
);
CREATE INDEX "IDX_951fd419e8486c10ba6302a934" ON assignments (class_id);

CREATE TABLE class_pauses (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  class_id uuid NOT NULL,
  started_at timestamptz NOT NULL,
  ends_at timestamptz NOT NULL,
  CONSTRAINT "PK_97695bbfbd63c3d3fa52562daf6" PRIMARY KEY (id),
  CONSTRAINT "FK_9aae0d48463d031de7a2e913320" FOREIGN KEY (class_id) REFERENCES classes(id) ON DELETE CASCADE
);
CREATE INDEX "IDX_9aae0d48463d031de7a2e91332" ON class_pauses (class_id);
CREATE INDEX "IDX_5734e669649170b4e3de878a7b" ON class_pauses (ends_at);

ALTER TABLE battles
  ADD assignment_id uuid,
  ADD speed_points integer NOT NULL DEFAULT 0,
  ADD class_pauses jsonb NOT NULL DEFAULT '[]';
DROP INDEX battles_one_unfinished;
CREATE UNIQUE INDEX battles_one_unfinished ON battles (player_id, kind)
  WHERE outcome = 'PLAYING' AND assignment_id IS NULL;
CREATE UNIQUE INDEX battles_one_per_assignment ON battles (player_id, assignment_id) WHERE outcome = 'PLAYING';
ALTER TABLE typing_runs ADD assignment_id uuid;
ALTER TABLE mastermind_games ADD assignment_id uuid;
ALTER TABLE scores ADD speed_points integer NOT NULL DEFAULT 0;
`;

const UNDO = `
DROP TABLE assignments, class_pauses;
DELETE FROM battles WHERE outcome = 'PLAYING' AND assignment_id IS NOT NULL;
ALTER TABLE battles DROP assignment_id, DROP speed_points, DROP class_pauses;
CREATE UNIQUE INDEX battles_one_unfinished ON battles (player_id, kind) WHERE outcome = 'PLAYING';
ALTER TABLE typing_runs DROP assignment_id;
ALTER TABLE mastermind_games DROP assignment_id;
ALTER TABLE scores DROP speed_points;
`;

export class Lessons implements MigrationInterface {
  name = 'Lessons1798189200000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(UNDO);
  }
}
