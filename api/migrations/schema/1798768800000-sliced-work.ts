import type { MigrationInterface, QueryRunner } from 'typeorm';

// The old key carried a subject's language to all its questions in one statement.
const UP = `
ALTER TABLE imports ADD state text NOT NULL DEFAULT 'WHOLE';
CREATE INDEX imports_hidden ON imports (id) WHERE state <> 'WHOLE';
ALTER TABLE subjects ADD is_deleted boolean NOT NULL DEFAULT false;
CREATE INDEX subjects_in_order ON subjects (sequence);
CREATE INDEX questions_in_order ON questions (sequence);
CREATE INDEX phrases_in_order ON phrases (sequence);
ALTER TABLE questions DROP CONSTRAINT "FK_b0cacc693b75df2d2a4b89512bf",
  ADD CONSTRAINT questions_of_subject FOREIGN KEY (subject_id) REFERENCES subjects;
ALTER TABLE subjects DROP CONSTRAINT "UQ_a661294887569e3895f04b599d8";`;

const DOWN = `
ALTER TABLE subjects ADD CONSTRAINT "UQ_a661294887569e3895f04b599d8" UNIQUE (id, language);
ALTER TABLE questions DROP CONSTRAINT questions_of_subject, ADD CONSTRAINT "FK_b0cacc693b75df2d2a4b89512bf"
  FOREIGN KEY (subject_id, language) REFERENCES subjects (id, language) ON UPDATE CASCADE;
DROP INDEX subjects_in_order, questions_in_order, phrases_in_order;
ALTER TABLE subjects DROP is_deleted;
ALTER TABLE imports DROP state;`;

export class SlicedWork implements MigrationInterface {
  name = 'SlicedWork1798768800000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
