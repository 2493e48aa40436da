import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Extensions implements MigrationInterface {
  name = 'Extensions1798805460000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE INDEX papers_extended ON papers (assignment_id) WHERE due_at IS NOT NULL');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX papers_extended');
  }
}
