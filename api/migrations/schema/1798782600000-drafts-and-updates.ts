import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
ALTER TABLE questions ADD missing_media text, ADD awaits_key boolean NOT NULL DEFAULT false;
CREATE TABLE import_updates (
  import_id uuid CONSTRAINT import_updates_import REFERENCES imports ON DELETE CASCADE,
  question_id uuid,
  before jsonb NOT NULL,
  after uuid NOT NULL,
  CONSTRAINT import_updates_key PRIMARY KEY (import_id, question_id)
);`;

// The drafts must stay out of play.
const DOWN = `
DROP TABLE import_updates;
UPDATE questions SET missing_image = coalesce(missing_image, missing_media, '?') WHERE missing_media IS NOT NULL OR awaits_key;
ALTER TABLE questions DROP missing_media, DROP awaits_key;`;

export class DraftsAndUpdates implements MigrationInterface {
  name = 'DraftsAndUpdates1798782600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
