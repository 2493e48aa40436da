import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FirstAttempts implements MigrationInterface {
  name = 'FirstAttempts1798783200000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'CREATE INDEX answers_first_attempts ON answers (question_id, player_id, verdict) WHERE first_attempt',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX answers_first_attempts');
  }
}
