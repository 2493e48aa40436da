import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import { ContentRow } from './content-row.ts';
import { PlayerRow } from './player.ts';

/** One saved file. The rows that it added point at it, so that it can be undone. */
@Entity('imports')
@Index('imports_hidden', ['id'], { where: "state <> 'WHOLE'" })
export class ImportRow {
  @PrimaryGeneratedColumn('uuid') id!: string;
  @Column('text') fileName!: string;
  @Column('text') format!: string;
  @Column('timestamptz') importedAt!: Date;

  /** Its rows show only while it is whole. */
  @Column('text', { default: 'WHOLE' }) state!: 'SAVING' | 'WHOLE' | 'UNDONE';

  /** The teacher whose private import it is. Null is the shared bank. */
  @Index()
  @ForeignKey(() => PlayerRow)
  @Column('uuid', { nullable: true })
  ownerId!: string | null;
}

/** A question that an import has updated, so that undoing it can put the question back. */
@Entity('import_updates')
export class ImportUpdateRow {
  @ForeignKey(() => ImportRow, { name: 'import_updates_import', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'import_updates_key' })
  importId!: string;

  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'import_updates_key' }) questionId!: string;

  /** Its columns, by their names in the database. */
  @Column('jsonb') before!: object;

  /** A hash of what the import made of them. */
  @Column('uuid') after!: string;
}

export abstract class ImportableRow extends ContentRow {
  /** Lists show the newest first. */
  @Column('integer', { generated: 'increment' }) sequence!: number;

  @Index()
  @ForeignKey(() => ImportRow, { onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  importId!: string | null;
}
