import type { MigrationInterface, QueryRunner } from 'typeorm';

// Neither a cascade nor SET NULL: deleting a teacher must not lose their questions, nor make them public.
const UP = `
ALTER TABLE subjects ADD owner_id uuid CONSTRAINT "FK_58e6bce07e8b527506ccac83d65" REFERENCES players (id);
CREATE INDEX "IDX_58e6bce07e8b527506ccac83d6" ON subjects (owner_id);
ALTER TABLE phrases ADD owner_id uuid CONSTRAINT "FK_e02e6379ae3deda15b872bc5637" REFERENCES players (id);
CREATE INDEX "IDX_e02e6379ae3deda15b872bc563" ON phrases (owner_id);
ALTER TABLE imports ADD owner_id uuid CONSTRAINT "FK_4ebe85d77127a5e72749d4c4396" REFERENCES players (id);
CREATE INDEX "IDX_4ebe85d77127a5e72749d4c439" ON imports (owner_id);
ALTER TABLE subjects ADD in_free_play boolean NOT NULL DEFAULT true;`;

const DOWN = `
ALTER TABLE subjects DROP owner_id, DROP in_free_play;
ALTER TABLE phrases DROP owner_id;
ALTER TABLE imports DROP owner_id;`;

export class Owners implements MigrationInterface {
  name = 'Owners1798185600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
