import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** What a mutation answered, kept for a repeat of its request. Only that request's key opens it. */
@Entity('receipts')
export class ReceiptRow {
  @PrimaryColumn('text', { primaryKeyConstraintName: 'receipts_key' }) id!: string;
  @Column('bytea') sealed!: Buffer;

  @Index('receipts_age')
  @Column('timestamptz')
  createdAt!: Date;
}
