import { Column, ForeignKey, Index } from 'typeorm';
import { ContentRow } from './content-row.ts';
import { ImportRow } from './import.ts';

export abstract class ImportableRow extends ContentRow {
  /** Lists show the newest first. */
  @Column('integer', { generated: 'increment' }) sequence!: number;

  @Index()
  @ForeignKey(() => ImportRow, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  importId!: string | null;
}
