import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE removed_scores (
  player_id uuid NOT NULL,
  play_id uuid NOT NULL,
  CONSTRAINT removed_scores_key PRIMARY KEY (player_id, play_id),
  CONSTRAINT removed_scores_player FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
);`;

export class RemovedScores implements MigrationInterface {
  name = 'RemovedScores1798167600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE removed_scores');
  }
}
