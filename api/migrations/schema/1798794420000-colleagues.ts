import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE co_teachers (
  class_id uuid CONSTRAINT co_teachers_class_link REFERENCES classes ON DELETE CASCADE,
  teacher_id uuid CONSTRAINT co_teachers_teacher_link REFERENCES players ON DELETE CASCADE,
  added_at timestamptz NOT NULL,
  CONSTRAINT co_teachers_key PRIMARY KEY (class_id, teacher_id)
);
CREATE INDEX co_teachers_teacher ON co_teachers (teacher_id);
CREATE TRIGGER recheck_battles AFTER DELETE ON co_teachers
  FOR EACH ROW EXECUTE FUNCTION recheck_battles_of_class('class_id');

CREATE TABLE former_subjects (
  class_id uuid CONSTRAINT former_subjects_class_link REFERENCES classes ON DELETE CASCADE,
  subject_id uuid,
  left_at timestamptz NOT NULL,
  CONSTRAINT former_subjects_key PRIMARY KEY (class_id, subject_id)
);`;

const DOWN = 'DROP TABLE former_subjects, co_teachers;';

export class Colleagues implements MigrationInterface {
  name = 'Colleagues1798794420000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
