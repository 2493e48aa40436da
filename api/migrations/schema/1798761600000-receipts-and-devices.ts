import type { MigrationInterface, QueryRunner } from 'typeorm';

const UP = `
CREATE TABLE receipts (
  id text CONSTRAINT receipts_key PRIMARY KEY,
  sealed bytea NOT NULL,
  owner_id uuid CONSTRAINT receipts_owner REFERENCES players ON DELETE CASCADE,
  created_at timestamptz NOT NULL
);
CREATE INDEX receipts_of_owner ON receipts (owner_id);
CREATE INDEX receipts_age ON receipts (created_at);

CREATE TABLE known_devices (
  pair_hash text CONSTRAINT known_devices_key PRIMARY KEY,
  player_id uuid NOT NULL CONSTRAINT known_devices_player REFERENCES players ON DELETE CASCADE,
  signed_in_at timestamptz NOT NULL
);
CREATE INDEX known_devices_of_player ON known_devices (player_id);`;

export class ReceiptsAndDevices implements MigrationInterface {
  name = 'ReceiptsAndDevices1798761600000';

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(UP);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE receipts, known_devices');
  }
}
