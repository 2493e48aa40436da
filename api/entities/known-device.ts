import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.ts';

/** A browser that has signed in to an account. */
@Entity('known_devices')
export class KnownDeviceRow {
  /** Of the account and the browser's token together, so that no row shows who shares a laptop. */
  @PrimaryColumn('text', { primaryKeyConstraintName: 'known_devices_key' }) pairHash!: string;

  @Index('known_devices_of_player')
  @ForeignKey(() => PlayerRow, { name: 'known_devices_player', onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('timestamptz') signedInAt!: Date;
}
