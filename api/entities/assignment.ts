import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { Level } from '../../rules/level.ts';
import type { Locale } from '../../rules/locale.ts';
import type { Game } from '../generated/schema.ts';
import { ClassRow } from './class.ts';

/** Progress is not stored: it is counted from the games that name the assignment. */
@Entity('assignments')
export class AssignmentRow {
  @PrimaryGeneratedColumn('uuid') id!: string;

  @Index()
  @ForeignKey(() => ClassRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  classId!: string;

  @Column('text') title!: string;
  @Column('text') game!: Game;
  @Column('text') level!: Level;

  /** The language of what is played when no subject or phrase is named, or none is left. */
  @Column('text') locale!: Locale;

  // No foreign keys: an assignment outlives the content that it names.
  @Column('jsonb') subjectIds!: string[];
  @Column('jsonb') phraseIds!: string[];

  /** Right answers, accurate phrases or cracked codes, as `game` says. */
  @Column('integer') goal!: number;

  @Column('timestamptz') dueAt!: Date;
  @Column('timestamptz') createdAt!: Date;
}
