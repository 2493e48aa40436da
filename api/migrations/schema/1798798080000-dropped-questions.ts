import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
ALTER TABLE set_questions ADD is_dropped boolean NOT NULL DEFAULT false;
ALTER TABLE mark_changes ALTER question_id DROP NOT NULL;`;

const DOWN = `
DELETE FROM mark_changes WHERE question_id IS NULL;
ALTER TABLE mark_changes ALTER question_id SET NOT NULL;
DELETE FROM set_questions WHERE is_dropped;
ALTER TABLE set_questions DROP is_dropped;`;

export class DroppedQuestions implements MigrationInterface {
  name = 'DroppedQuestions1798798080000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
