import type { MigrationInterface, QueryRunner } from 'typeorm';

// Scores from before count as posted: there is no board yet, and each is made from all of them.
const UP = `
ALTER TABLE scores ADD is_posted boolean NOT NULL DEFAULT true;
ALTER TABLE scores ALTER is_posted SET DEFAULT false;
DROP INDEX "IDX_8abac10bbb88193f4b2ef54340";
CREATE INDEX scores_by_time ON scores (recorded_at);
CREATE INDEX scores_by_points ON scores (points DESC, id);
CREATE INDEX scores_to_post ON scores (player_id) WHERE NOT is_posted;

CREATE TABLE boards (
  id serial PRIMARY KEY,
  game text NOT NULL,
  level text,
  endless boolean NOT NULL,
  since timestamptz NOT NULL
);

CREATE TABLE board_bests (
  board_id integer NOT NULL CONSTRAINT board_bests_of_board REFERENCES boards ON DELETE CASCADE,
  sort_key text COLLATE "C" NOT NULL,
  score_id integer CONSTRAINT board_bests_of_score REFERENCES scores ON DELETE SET NULL,
  player_id uuid CONSTRAINT board_bests_of_player REFERENCES players ON DELETE SET NULL,
  PRIMARY KEY (board_id, sort_key)
);
CREATE INDEX board_bests_by_score ON board_bests (score_id);
CREATE INDEX board_bests_by_player ON board_bests (player_id);

CREATE TABLE board_stretches (
  board_id integer NOT NULL CONSTRAINT board_stretches_of_board REFERENCES boards ON DELETE CASCADE,
  first_key text COLLATE "C" NOT NULL,
  size integer NOT NULL,
  PRIMARY KEY (board_id, first_key)
);

CREATE INDEX questions_by_image ON questions (image_id);
CREATE INDEX phrases_by_image ON phrases (image_id);`;

const DOWN = `
DROP INDEX questions_by_image, phrases_by_image, scores_by_time, scores_by_points;
DROP TABLE board_stretches, board_bests, boards;
ALTER TABLE scores DROP is_posted;
CREATE INDEX "IDX_8abac10bbb88193f4b2ef54340" ON scores (game, level, player_id, points);`;

export class Boards implements MigrationInterface {
  name = 'Boards1798203600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
