import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE rooms (
  id uuid CONSTRAINT rooms_key PRIMARY KEY DEFAULT gen_random_uuid(),
  code text NOT NULL,
  host_id uuid CONSTRAINT rooms_host_link REFERENCES players ON DELETE SET NULL,
  class_id uuid CONSTRAINT rooms_class_link REFERENCES classes ON DELETE SET NULL,
  title text NOT NULL,
  input jsonb NOT NULL,
  deck jsonb NOT NULL,
  version integer NOT NULL,
  step integer NOT NULL,
  phase text NOT NULL,
  round integer NOT NULL,
  settings jsonb NOT NULL,
  clock jsonb NOT NULL,
  game jsonb NOT NULL,
  next_id uuid,
  created_at timestamptz NOT NULL,
  touched_at timestamptz NOT NULL,
  ended_at timestamptz
);
CREATE UNIQUE INDEX rooms_open_code ON rooms (code) WHERE ended_at IS NULL;
CREATE INDEX rooms_host ON rooms (host_id);
CREATE INDEX rooms_class ON rooms (class_id);

CREATE TABLE seats (
  room_id uuid CONSTRAINT seats_room_link REFERENCES rooms ON DELETE CASCADE,
  player_id uuid CONSTRAINT seats_player_link REFERENCES players ON DELETE CASCADE,
  number integer NOT NULL,
  team integer,
  first_round integer NOT NULL,
  plays jsonb NOT NULL,
  is_removed boolean NOT NULL,
  is_away boolean NOT NULL,
  seen_at timestamptz NOT NULL,
  CONSTRAINT seats_key PRIMARY KEY (room_id, player_id)
);
CREATE INDEX seats_player ON seats (player_id);

ALTER TABLE typing_runs ADD is_race boolean NOT NULL DEFAULT false;`;

const DOWN = 'DROP TABLE seats, rooms; ALTER TABLE typing_runs DROP is_race;';

export class Rooms implements MigrationInterface {
  name = 'Rooms1798803600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
