import type { MigrationInterface, QueryRunner } from 'typeorm';

// Nothing has recorded which accounts came from a list, and an admin's new password clears the card's mark. But a
// list's accounts were all made, and put in their class, at one instant.
const UP = `
ALTER TABLE players ADD is_listed boolean NOT NULL DEFAULT false;
UPDATE players SET is_listed = true
WHERE NOT is_guest AND (
  has_card_password
  OR (id, created_at) IN (SELECT player_id, joined_at FROM class_members)
  OR created_at IN (SELECT created_at FROM players WHERE NOT is_guest GROUP BY created_at HAVING count(*) > 1)
);

ALTER TABLE boards ADD next_player_id uuid;`;

const DOWN = `
DELETE FROM boards WHERE next_player_id IS NOT NULL;
ALTER TABLE boards DROP next_player_id;
ALTER TABLE players DROP is_listed;`;

export class ListedNamesAndBoardSteps implements MigrationInterface {
  name = 'ListedNamesAndBoardSteps1798762260000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query(DOWN);
  }
}
