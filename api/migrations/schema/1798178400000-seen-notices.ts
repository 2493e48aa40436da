import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE seen_notices (
  player_id uuid NOT NULL,
  notice text NOT NULL,
  CONSTRAINT seen_notices_key PRIMARY KEY (player_id, notice),
  CONSTRAINT "FK_a4cbf7784b8e3a12dda3354cc64" FOREIGN KEY (player_id) REFERENCES players (id) ON DELETE CASCADE
);`;

export class SeenNotices implements MigrationInterface {
  name = 'SeenNotices1798178400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE seen_notices');
  }
}
