import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
CREATE TABLE detours (
  battle_id uuid NOT NULL,
  player_id uuid NOT NULL,
  position integer NOT NULL,
  kind text NOT NULL,
  play_id uuid NOT NULL,
  reward jsonb,
  CONSTRAINT "UQ_b876044b8836b91f477544e47d7" UNIQUE (play_id),
  CONSTRAINT "PK_51396847dea8ddacfd69b9c03ed" PRIMARY KEY (battle_id, position),
  CONSTRAINT "FK_5c18dd2ddf41d94be1a275b424c" FOREIGN KEY (battle_id) REFERENCES battles(id) ON DELETE CASCADE,
  CONSTRAINT "FK_5b4e8c95de30d9dbbc0f580c2a1" FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE
);
CREATE INDEX "IDX_5b4e8c95de30d9dbbc0f580c2a" ON detours (player_id);
ALTER TABLE mastermind_games ADD is_detour boolean NOT NULL DEFAULT false;
ALTER TABLE typing_runs ADD is_detour boolean NOT NULL DEFAULT false;
`;

export class Detours implements MigrationInterface {
  name = 'Detours1798174800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE detours');
    for (const table of ['mastermind_games', 'typing_runs'])
      await runner.query(`DELETE FROM ${table} WHERE is_detour; ALTER TABLE ${table} DROP is_detour`);
  }
}
