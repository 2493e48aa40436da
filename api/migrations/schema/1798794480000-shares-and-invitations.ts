import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE subject_shares (
  subject_id uuid CONSTRAINT subject_shares_subject_link REFERENCES subjects ON DELETE CASCADE,
  teacher_id uuid CONSTRAINT subject_shares_teacher_link REFERENCES players ON DELETE CASCADE,
  can_edit boolean NOT NULL,
  CONSTRAINT subject_shares_key PRIMARY KEY (subject_id, teacher_id)
);
CREATE INDEX subject_shares_teacher ON subject_shares (teacher_id);

CREATE FUNCTION recheck_battles_of_teacher() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
  UPDATE battles SET off_limits = NULL WHERE id IN (
    SELECT id FROM battles WHERE player_id = (to_jsonb(OLD) ->> TG_ARGV[0])::uuid AND outcome = 'PLAYING'
    ORDER BY id FOR NO KEY UPDATE);
  RETURN NULL;
END $$;
CREATE TRIGGER recheck_battles AFTER DELETE ON subject_shares
  FOR EACH ROW EXECUTE FUNCTION recheck_battles_of_teacher('teacher_id');
CREATE TRIGGER recheck_battles AFTER UPDATE OF role ON players
  FOR EACH ROW WHEN (OLD.role <> 'PLAYER' AND OLD.role <> NEW.role) EXECUTE FUNCTION recheck_battles_of_teacher('id');

CREATE TABLE invitations (
  id uuid DEFAULT gen_random_uuid() CONSTRAINT invitations_key PRIMARY KEY,
  token_hash text NOT NULL CONSTRAINT invitations_token UNIQUE,
  invitee text NOT NULL,
  invited_by uuid NOT NULL CONSTRAINT invitations_admin_link REFERENCES players ON DELETE CASCADE,
  teacher_id uuid CONSTRAINT invitations_teacher_link REFERENCES players ON DELETE CASCADE,
  created_at timestamptz NOT NULL,
  expires_at timestamptz NOT NULL
);`;

const DOWN = `
DROP FUNCTION recheck_battles_of_teacher CASCADE;
DROP TABLE invitations, subject_shares;`;

export class SharesAndInvitations implements MigrationInterface {
  name = 'SharesAndInvitations1798794480000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
