import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE classes (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  teacher_id uuid,
  name text NOT NULL,
  code text NOT NULL,
  is_open boolean NOT NULL DEFAULT true,
  shows_ranking boolean NOT NULL DEFAULT true,
  created_at timestamptz NOT NULL,
  CONSTRAINT classes_key PRIMARY KEY (id),
  CONSTRAINT classes_teacher_link FOREIGN KEY (teacher_id) REFERENCES players (id) ON DELETE SET NULL
);
CREATE INDEX classes_teacher ON classes (teacher_id);
CREATE UNIQUE INDEX classes_code ON classes (code);

CREATE TABLE class_members (
  class_id uuid NOT NULL,
  player_id uuid NOT NULL,
  joined_at timestamptz NOT NULL,
  time_allowance text NOT NULL DEFAULT 'STANDARD',
  speed_bonus boolean NOT NULL DEFAULT true,
  CONSTRAINT class_members_key PRIMARY KEY (class_id, player_id),
  CONSTRAINT class_members_class_link FOREIGN KEY (class_id) REFERENCES classes (id) ON DELETE CASCADE,
  CONSTRAINT class_members_player_link FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
);
CREATE INDEX class_members_player ON class_members (player_id);

ALTER TABLE players ADD has_card_password boolean NOT NULL DEFAULT false;`;

const DOWN = `
ALTER TABLE players DROP has_card_password;
DROP TABLE class_members, classes;
UPDATE players SET role = 'PLAYER' WHERE role = 'TEACHER';`;

export class Classes implements MigrationInterface {
  name = 'Classes1798182000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
