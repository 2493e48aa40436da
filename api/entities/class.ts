import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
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
}
