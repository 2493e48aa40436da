import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE FUNCTION plain_name(name_key text) RETURNS text LANGUAGE sql IMMUTABLE
  RETURN regexp_replace(normalize(name_key, NFD), '[\\u0300-\\u036f ·.''’‘-]', '', 'g');

CREATE INDEX players_plain_name ON players (plain_name(name_key)) WHERE is_listed;`;

export class PlainNames implements MigrationInterface {
  name = 'PlainNames1798800000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP FUNCTION plain_name CASCADE');
  }
}
