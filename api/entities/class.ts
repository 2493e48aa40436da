import {
  Column,
  Entity,
  ForeignKey,
  Index,
  PrimaryColumn,
  PrimaryGeneratedColumn,
  VirtualColumn,
} from 'typeorm';
import type { TimeAllowance } from '../generated/schema.ts';
import { PlayerRow } from './player.ts';

const TEACHING = `(
  SELECT id AS class_id, teacher_id FROM classes WHERE teacher_id IS NOT NULL
  UNION ALL SELECT class_id, teacher_id FROM co_teachers
) teaching`;

// Subqueries, to follow `IN`. Each takes the SQL of an id, and counts main teachers and co-teachers alike.

export const classesTaughtBy = (teacherId: string): string =>
  `(SELECT class_id FROM ${TEACHING} WHERE teacher_id = ${teacherId})`;

export const teachersOfClass = (classId: string): string =>
  `(SELECT teacher_id FROM ${TEACHING} WHERE class_id = ${classId})`;

/** Archived classes do not count. */
export const teachersOfPupil = (playerId: string): string =>
  `(SELECT teaching.teacher_id FROM ${TEACHING} JOIN class_members USING (class_id) JOIN classes live ON live.id = class_id
    WHERE player_id = ${playerId} AND archived_at IS NULL)`;

@Entity('classes')
export class ClassRow {
  @PrimaryGeneratedColumn('uuid') id!: string;

  /** Its main teacher. Null only while it has no teacher at all. */
  @Index('classes_teacher')
  @ForeignKey(() => PlayerRow, { name: 'classes_teacher_link', onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  teacherId!: string | null;

  /** All its teachers. It is for the conditions of `find`, and is never loaded. */
  @VirtualColumn('uuid', { select: false, query: (alias) => `ARRAY${teachersOfClass(`${alias}.id`)}` })
  teacherIds?: string[];

  @Column('text') name!: string;

  @Index('classes_code', { unique: true })
  @Column('text')
  code!: string;

  @Column('boolean', { default: true }) isOpen!: boolean;
  @Column('boolean', { default: true }) showsRanking!: boolean;
  @Column('timestamptz') createdAt!: Date;

  /** One of the school's own groups, which its sheet makes and fills. */
  @Column('boolean', { default: false }) isGroup!: boolean;

  /** An archived class can only be read. */
  @Column('timestamptz', { nullable: true }) archivedAt!: Date | null;

  /** The year that it was last archived under. */
  @Column('text', { nullable: true }) schoolYear!: string | null;
}

/** A teacher of a class besides its main one. */
@Entity('co_teachers')
export class CoTeacherRow {
  @ForeignKey(() => ClassRow, { name: 'co_teachers_class_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'co_teachers_key' })
  classId!: string;

  @Index('co_teachers_teacher')
  @ForeignKey(() => PlayerRow, { name: 'co_teachers_teacher_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'co_teachers_key' })
  teacherId!: string;

  @Column('timestamptz') addedAt!: Date;
}

/** A subject that a teacher had in free play when they left the class. What was answered until then stays in its reports. */
@Entity('former_subjects')
export class FormerSubjectRow {
  @ForeignKey(() => ClassRow, { name: 'former_subjects_class_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'former_subjects_key' })
  classId!: string;

  /** No foreign key, since answers outlive their subject. */
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'former_subjects_key' }) subjectId!: string;
  @Column('timestamptz') leftAt!: Date;
}

@Entity('class_members')
export class ClassMemberRow {
  @ForeignKey(() => ClassRow, { name: 'class_members_class_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  classId!: string;

  @Index('class_members_player')
  @ForeignKey(() => PlayerRow, { name: 'class_members_player_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @Column('timestamptz') joinedAt!: Date;

  /** False for one who came by the code, until a teacher lets them in. Marked work needs it. */
  @Column('boolean', { default: true }) isAdmitted!: boolean;

  @Column('text', { default: 'STANDARD' }) timeAllowance!: TimeAllowance;
  @Column('boolean', { default: true }) speedBonus!: boolean;
  @Column('boolean', { default: false }) readsTranscripts!: boolean;
}

/** A stretch of time that no clock of the class's pupils counts. Both its ends are in steady time. */
@Entity('class_pauses')
export class ClassPauseRow {
  @PrimaryGeneratedColumn('uuid') id!: string;

  @Index()
  @ForeignKey(() => ClassRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  classId!: string;

  @Column('timestamptz') startedAt!: Date;

  /** Set from the start, so that a forgotten pause needs nobody to end it. Resuming brings it forward. */
  @Index()
  @Column('timestamptz')
  endsAt!: Date;
}
