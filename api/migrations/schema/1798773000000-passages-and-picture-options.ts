import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
ALTER TABLE questions ADD passage text;
CREATE INDEX questions_option_images ON questions USING gin ((body -> 'optionImageIds')) WHERE body ? 'optionImageIds';`;

export class PassagesAndPictureOptions implements MigrationInterface {
  name = 'PassagesAndPictureOptions1798773000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX questions_option_images; ALTER TABLE questions DROP passage');
  }
}
