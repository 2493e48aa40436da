import type { MigrationInterface, QueryRunner } from 'typeorm';

// With room left in its page, a battle's row is rewritten there and no index is touched. Each index that goes has a twin.
const UP = `
ALTER TABLE battles SET (fillfactor = 50);
DROP INDEX "IDX_d432f3b8472a4579de8a7e6927", questions_by_image, phrases_by_image;`;

const DOWN = `
CREATE INDEX "IDX_d432f3b8472a4579de8a7e6927" ON answers (player_id);
CREATE INDEX questions_by_image ON questions (image_id);
CREATE INDEX phrases_by_image ON phrases (image_id);
ALTER TABLE battles RESET (fillfactor);`;

export class LighterTurns implements MigrationInterface {
  name = 'LighterTurns1798210800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
