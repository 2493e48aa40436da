import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
ALTER TABLE monsters
  ADD zone text NOT NULL DEFAULT 'GATE',
  ADD weakness text NOT NULL DEFAULT 'FIREBALL',
  ADD trick text;
ALTER TABLE scores ADD endless boolean NOT NULL DEFAULT false;
ALTER TABLE battles ADD fight_questions integer NOT NULL DEFAULT 0;
UPDATE battles SET
  settings = settings || '{"untimed": false, "endless": false}',
  lineup = (
    SELECT jsonb_agg(monster || '{"zone": "GATE", "weakness": "FIREBALL", "trick": null}' ORDER BY place)
    FROM jsonb_array_elements(lineup) WITH ORDINALITY AS listed (monster, place)
  );`;

const DOWN = `
ALTER TABLE battles DROP fight_questions;
ALTER TABLE scores DROP endless;
ALTER TABLE monsters DROP zone, DROP weakness, DROP trick;`;

export class Tower implements MigrationInterface {
  name = 'Tower1798171200000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
