import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { ClassRow } from './class.ts';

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
