import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.ts';

/** What a mutation answered, kept for a repeat of its request. Only that request's key opens it. */
@Entity('receipts')
export class ReceiptRow {
  @PrimaryColumn('text', { primaryKeyConstraintName: 'receipts_key' }) id!: string;
  @Column('bytea') sealed!: Buffer;

  @Index('receipts_of_owner')
  @ForeignKey(() => PlayerRow, { name: 'receipts_owner', onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  ownerId!: string | null;

  @Index('receipts_age')
  @Column('timestamptz')
  createdAt!: Date;
}
