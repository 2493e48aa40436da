import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE declined_scores (
  player_id uuid NOT NULL CONSTRAINT declined_scores_player REFERENCES players ON DELETE CASCADE,
  play_id uuid NOT NULL,
  declined_at timestamptz NOT NULL,
  CONSTRAINT declined_scores_key PRIMARY KEY (player_id, play_id)
);
ALTER TABLE mastermind_games ADD guessed_at timestamptz;`;

export class ComingBack implements MigrationInterface {
  name = 'ComingBack1798765500000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE declined_scores; ALTER TABLE mastermind_games DROP guessed_at');
  }
}
