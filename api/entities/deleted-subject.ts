import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.ts';

/** What reports need to name a deleted subject's answers, and to keep them from other teachers. */
@Entity('deleted_subjects')
export class DeletedSubjectRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'deleted_subjects_key' }) id!: string;
  @Column('text') name!: string;
  @Column('text') language!: string;

  @ForeignKey(() => PlayerRow, { name: 'deleted_subjects_owner', onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  ownerId!: string | null;
}
