import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ImportableRow } from './import.ts';
import { PlayerRow } from './player.ts';

@Entity('subjects')
@Index('subjects_in_order', ['sequence'])
export class SubjectRow extends ImportableRow {
  @Column('text') name!: string;
  @Column('text') language!: string;

  /** The teacher whose private subject it is. Null is the shared bank. */
  @Index()
  @ForeignKey(() => PlayerRow)
  @Column('uuid', { nullable: true })
  ownerId!: string | null;

  /** False keeps it for assignments, as an exam's questions are. */
  @Column('boolean', { default: true }) inFreePlay!: boolean;

  /** Hides it and its questions until their rows are gone. */
  @Column('boolean', { default: false }) isDeleted!: boolean;
}

/** Lets a colleague read a private subject and set it, and perhaps change its questions. */
@Entity('subject_shares')
export class SubjectShareRow {
  @ForeignKey(() => SubjectRow, { name: 'subject_shares_subject_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'subject_shares_key' })
  subjectId!: string;

  @Index('subject_shares_teacher')
  @ForeignKey(() => PlayerRow, { name: 'subject_shares_teacher_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'subject_shares_key' })
  teacherId!: string;

  @Column('boolean') canEdit!: boolean;
}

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
