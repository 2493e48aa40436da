import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = `
CREATE TABLE daily_codes (
  day text NOT NULL,
  colors jsonb NOT NULL,
  secret jsonb NOT NULL,
  CONSTRAINT "PK_b290e885d6ab28cb1c9a21b284d" PRIMARY KEY (day)
);
CREATE TABLE mastermind_games (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  sequence SERIAL NOT NULL,
  player_id uuid NOT NULL,
  level text NOT NULL,
  score integer NOT NULL,
  started_at timestamptz NOT NULL,
  finished_at timestamptz,
  colors jsonb NOT NULL,
  secret jsonb NOT NULL,
  guesses jsonb NOT NULL,
  outcome text NOT NULL,
  day text,
  CONSTRAINT "UQ_0b24cbfc056414f98ce97b299d3" UNIQUE (player_id, day),
  CONSTRAINT "PK_dd41e81484e8dca4b50030685ad" PRIMARY KEY (id)
);
CREATE INDEX "IDX_a304b184fe4c0aa95980616a0d" ON mastermind_games (player_id);
CREATE TABLE typing_runs (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  sequence SERIAL NOT NULL,
  player_id uuid NOT NULL,
  level text NOT NULL,
  score integer NOT NULL,
  started_at timestamptz NOT NULL,
  finished_at timestamptz,
  phrase_id uuid NOT NULL,
  text text NOT NULL,
  language text NOT NULL,
  keystrokes jsonb,
  duration_ms integer,
  words_per_minute double precision,
  accuracy double precision,
  recordable boolean NOT NULL,
  CONSTRAINT "PK_f61355e7bfc3a05d13cfeaec503" PRIMARY KEY (id)
);
CREATE INDEX "IDX_04f0fd9023ddd5359d24be0dad" ON typing_runs (player_id);
ALTER TABLE mastermind_games ADD CONSTRAINT "FK_a304b184fe4c0aa95980616a0d3"
  FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE typing_runs ADD CONSTRAINT "FK_04f0fd9023ddd5359d24be0dad3"
  FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
`;

export class TypingAndMastermind implements MigrationInterface {
  name = 'TypingAndMastermind1798160400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(TABLES);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE daily_codes, mastermind_games, typing_runs');
  }
}
