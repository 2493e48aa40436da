import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
ALTER TABLE images ADD unused_since timestamptz;
CREATE INDEX questions_image ON questions (image_id) WHERE image_id IS NOT NULL;
CREATE INDEX phrases_image ON phrases (image_id) WHERE image_id IS NOT NULL;
CREATE INDEX typing_runs_unfinished ON typing_runs (started_at) WHERE finished_at IS NULL;
CREATE INDEX mastermind_games_unfinished ON mastermind_games (started_at) WHERE finished_at IS NULL;`;

const DOWN = `
DROP INDEX questions_image, phrases_image, typing_runs_unfinished, mastermind_games_unfinished;
ALTER TABLE images DROP unused_since;`;

export class CleanUp implements MigrationInterface {
  name = 'CleanUp1798207200000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
