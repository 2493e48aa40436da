import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Groups implements MigrationInterface {
  name = 'Groups1798791300000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE classes ADD is_group boolean NOT NULL DEFAULT false');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE classes DROP is_group');
  }
}
