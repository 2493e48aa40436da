import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE api_tokens (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  token_hash text NOT NULL,
  name text NOT NULL,
  player_id uuid NOT NULL,
  created_at timestamptz NOT NULL,
  CONSTRAINT "UQ_bbd687a104e1921e6702c6e3aad" UNIQUE (token_hash),
  CONSTRAINT "PK_c587455266b5fa8dace7194caac" PRIMARY KEY (id)
);
CREATE INDEX "IDX_7b0a4589c842b00968b95aa727" ON api_tokens (player_id);
CREATE TABLE imports (
  id uuid NOT NULL DEFAULT gen_random_uuid(),
  file_name text NOT NULL,
  format text NOT NULL,
  imported_at timestamptz NOT NULL,
  CONSTRAINT "PK_ea10c62f5eb1d75e83d8b5225db" PRIMARY KEY (id)
);
CREATE TABLE settings (
  name text NOT NULL,
  value jsonb NOT NULL,
  CONSTRAINT "PK_ca7857276d2a30f4dcfa0e42cd4" PRIMARY KEY (name)
);
ALTER TABLE players ADD role text NOT NULL DEFAULT 'PLAYER';
ALTER TABLE phrases ADD sequence SERIAL NOT NULL;
ALTER TABLE phrases ADD import_id uuid;
ALTER TABLE subjects ADD sequence SERIAL NOT NULL;
ALTER TABLE subjects ADD import_id uuid;
ALTER TABLE questions ADD sequence SERIAL NOT NULL;
ALTER TABLE questions ADD import_id uuid;
ALTER TABLE questions ADD formatted boolean NOT NULL DEFAULT false;
ALTER TABLE questions ADD tolerances jsonb NOT NULL DEFAULT '[]';
ALTER TABLE questions ADD missing_image text;
CREATE INDEX "IDX_6c088962c977ed3e9a42969696" ON phrases (import_id);
CREATE INDEX "IDX_2d1055885cd30c9adb7d1d84fc" ON subjects (import_id);
CREATE INDEX "IDX_76733e40087ac2a517213c9bfd" ON questions (import_id);
ALTER TABLE api_tokens ADD CONSTRAINT "FK_7b0a4589c842b00968b95aa7279"
  FOREIGN KEY (player_id) REFERENCES players(id) ON DELETE CASCADE;
ALTER TABLE phrases ADD CONSTRAINT "FK_6c088962c977ed3e9a429696969"
  FOREIGN KEY (import_id) REFERENCES imports(id) ON DELETE SET NULL;
ALTER TABLE subjects ADD CONSTRAINT "FK_2d1055885cd30c9adb7d1d84fc5"
  FOREIGN KEY (import_id) REFERENCES imports(id) ON DELETE SET NULL;
ALTER TABLE questions ADD CONSTRAINT "FK_76733e40087ac2a517213c9bfd6"
  FOREIGN KEY (import_id) REFERENCES imports(id) ON DELETE SET NULL;
`;

const DOWN = `
ALTER TABLE players DROP role;
ALTER TABLE phrases DROP sequence;
ALTER TABLE phrases DROP import_id;
ALTER TABLE subjects DROP sequence;
ALTER TABLE subjects DROP import_id;
ALTER TABLE questions DROP sequence;
ALTER TABLE questions DROP import_id;
ALTER TABLE questions DROP formatted;
ALTER TABLE questions DROP tolerances;
ALTER TABLE questions DROP missing_image;
DROP TABLE api_tokens, imports, settings;
`;

export class Admin implements MigrationInterface {
  name = 'Admin1798164000000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
