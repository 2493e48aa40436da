import type { MigrationInterface, QueryRunner } from 'typeorm';

// A turn reads no class and no other battle. Whatever changes what a battle may ask, or its time, clears its
// `off_limits` instead, by a cascade too, and the next turn then works them out again.
const UP = `
CREATE TABLE heartbeat (
  id boolean CONSTRAINT heartbeat_key PRIMARY KEY,
  steady_at timestamptz NOT NULL,
  dated_at timestamptz NOT NULL,
  stoppages jsonb NOT NULL
);
-- So that the restart for this upgrade is a stoppage too.
INSERT INTO heartbeat SELECT true, max(saved_at), max(saved_at), '[]' FROM battles HAVING count(*) > 0;
ALTER TABLE typing_runs ADD timed_from timestamptz, ADD is_late boolean NOT NULL DEFAULT false;
ALTER TABLE mastermind_games ADD timed_from timestamptz;
ALTER TABLE battles ADD off_limits jsonb;

CREATE FUNCTION recheck_battles_of_pupil() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE battles SET off_limits = NULL WHERE id IN (
    SELECT id FROM battles WHERE player_id = OLD.player_id AND outcome = 'PLAYING' ORDER BY id FOR NO KEY UPDATE);
  RETURN NULL;
END $$;
CREATE TRIGGER recheck_battles AFTER DELETE OR UPDATE OF time_allowance, speed_bonus ON class_members
  FOR EACH ROW EXECUTE FUNCTION recheck_battles_of_pupil();

CREATE FUNCTION recheck_battles_of_class() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE battles SET off_limits = NULL WHERE id IN (
    SELECT id FROM battles JOIN class_members USING (player_id)
    WHERE class_id = (to_jsonb(OLD) ->> TG_ARGV[0])::uuid AND outcome = 'PLAYING' ORDER BY id FOR NO KEY UPDATE OF battles);
  RETURN NULL;
END $$;
CREATE TRIGGER recheck_battles AFTER UPDATE OF teacher_id ON classes
  FOR EACH ROW EXECUTE FUNCTION recheck_battles_of_class('id');
CREATE TRIGGER recheck_battles AFTER DELETE OR UPDATE OF subject_ids ON assignments
  FOR EACH ROW EXECUTE FUNCTION recheck_battles_of_class('class_id');

CREATE FUNCTION recheck_battles_on_subject() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE battles SET off_limits = NULL WHERE id IN (
    SELECT id FROM battles WHERE outcome = 'PLAYING' AND subjects @> jsonb_build_array(jsonb_build_object('id', OLD.id))
    ORDER BY id FOR NO KEY UPDATE);
  RETURN NULL;
END $$;
CREATE TRIGGER recheck_battles AFTER UPDATE ON subjects FOR EACH ROW
  WHEN (OLD.in_free_play AND NOT NEW.in_free_play OR OLD.owner_id IS DISTINCT FROM NEW.owner_id)
  EXECUTE FUNCTION recheck_battles_on_subject();`;

const DOWN = `
DROP FUNCTION recheck_battles_of_pupil, recheck_battles_of_class, recheck_battles_on_subject CASCADE;
ALTER TABLE battles DROP off_limits;
ALTER TABLE mastermind_games DROP timed_from;
ALTER TABLE typing_runs DROP timed_from, DROP is_late;
DROP TABLE heartbeat;`;

export class FairPlay implements MigrationInterface {
  name = 'FairPlay1798767300000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
