import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE deleted_subjects (
  id uuid CONSTRAINT deleted_subjects_key PRIMARY KEY,
  name text NOT NULL,
  language text NOT NULL,
  owner_id uuid CONSTRAINT deleted_subjects_owner REFERENCES players ON DELETE CASCADE
);`;

export class DeletedSubjects implements MigrationInterface {
  name = 'DeletedSubjects1798214400000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE deleted_subjects');
  }
}
