import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { TimeAllowance } from '../generated/schema.ts';
import { PlayerRow } from './player.ts';

@Entity('classes')
export class ClassRow {
  @PrimaryGeneratedColumn('uuid') id!: string;

  /** Null once its teacher is deleted or demoted, until an admin hands it to another. */
  @Index('classes_teacher')
  @ForeignKey(() => PlayerRow, { name: 'classes_teacher_link', onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  teacherId!: string | null;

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
