import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
ALTER TABLE classes ADD school_year text;
ALTER TABLE players ADD left_year text;
ALTER TABLE papers ADD finished_at timestamptz;

CREATE TABLE ended_years (
  name text CONSTRAINT ended_years_key PRIMARY KEY,
  ended_at timestamptz NOT NULL,
  plan jsonb
);

CREATE TABLE deletion_requests (
  player_id uuid CONSTRAINT deletion_requests_key PRIMARY KEY
    CONSTRAINT deletion_requests_of_player REFERENCES players ON DELETE CASCADE,
  asked_at timestamptz NOT NULL,
  declined_because text
);`;

const DOWN = `
DROP TABLE deletion_requests, ended_years;
ALTER TABLE papers DROP finished_at;
ALTER TABLE players DROP left_year;
ALTER TABLE classes DROP school_year;`;

export class Years implements MigrationInterface {
  name = 'Years1798798020000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
