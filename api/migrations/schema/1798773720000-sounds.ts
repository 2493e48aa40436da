import type { MigrationInterface, QueryRunner } from 'typeorm';

const recheckAfter = (allowances: string): string => `
DROP TRIGGER recheck_battles ON class_members;
CREATE TRIGGER recheck_battles AFTER DELETE OR UPDATE OF ${allowances} ON class_members
  FOR EACH ROW EXECUTE FUNCTION recheck_battles_of_pupil();`;

const UP = `
CREATE TABLE sounds (
  id text CONSTRAINT sounds_key PRIMARY KEY,
  format text NOT NULL,
  size integer NOT NULL,
  unused_since timestamptz
);
CREATE TABLE sound_parts (
  sound_id text CONSTRAINT sound_parts_sound_link REFERENCES sounds ON DELETE CASCADE,
  number integer,
  bytes bytea NOT NULL,
  CONSTRAINT sound_parts_key PRIMARY KEY (sound_id, number)
);
-- Trying to compress them would only take time.
ALTER TABLE sound_parts ALTER bytes SET STORAGE EXTERNAL;
ALTER TABLE questions ADD sound_id text CONSTRAINT questions_sound_link REFERENCES sounds, ADD transcript text;
CREATE INDEX questions_sound ON questions (sound_id) WHERE sound_id IS NOT NULL;
ALTER TABLE class_members ADD reads_transcripts boolean NOT NULL DEFAULT false;
${recheckAfter('time_allowance, speed_bonus, reads_transcripts')}`;

const DOWN = `
${recheckAfter('time_allowance, speed_bonus')}
ALTER TABLE class_members DROP reads_transcripts;
ALTER TABLE questions DROP sound_id, DROP transcript;
DROP TABLE sound_parts, sounds;`;

export class Sounds implements MigrationInterface {
  name = 'Sounds1798773720000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
