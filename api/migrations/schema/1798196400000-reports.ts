import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
ALTER TABLE answers ADD subject_id uuid, ADD first_attempt boolean NOT NULL DEFAULT false;
DROP INDEX "IDX_677120094cf6d3f12df0b9dc5d";
CREATE INDEX answers_by_player_and_time ON answers (player_id, answered_at);
CREATE INDEX answers_by_question_and_player ON answers (question_id, player_id);
UPDATE answers SET subject_id = questions.subject_id FROM questions WHERE questions.id = question_id;
UPDATE answers SET first_attempt = true WHERE (battle_id, turn) IN (
  SELECT DISTINCT ON (question_id, player_id) battle_id, turn FROM answers
  ORDER BY question_id, player_id, answered_at, turn
);`;

const DOWN = `
DROP INDEX answers_by_player_and_time, answers_by_question_and_player;
CREATE INDEX "IDX_677120094cf6d3f12df0b9dc5d" ON answers (question_id);
ALTER TABLE answers DROP subject_id, DROP first_attempt;`;

export class Reports implements MigrationInterface {
  name = 'Reports1798196400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
