import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Level } from '../../rules/level.ts';
import type { QuestionKind } from '../generated/schema.ts';
import { ContentRow } from './content-row.ts';
import { ImageRow } from './image.ts';
import { SubjectRow } from './subject.ts';

@Entity('questions')
@Index(['subjectId', 'level'])
@ForeignKey(() => SubjectRow, ['subjectId', 'language'], ['id', 'language'], { onUpdate: 'CASCADE' })
export class QuestionRow extends ContentRow {
  @Column('uuid') subjectId!: string;
  @Column('text') language!: string;
  @Column('text') level!: Level;
  @Column('text') kind!: QuestionKind;
  @Column('text') text!: string;
  @Column('jsonb') options!: string[];
  @Column('jsonb') rightAnswers!: string[];
  @Column('text', { nullable: true }) explanation!: string | null;

  /** Null when the level sets it. */
  @Column('integer', { nullable: true }) damage!: number | null;

  @ForeignKey(() => ImageRow)
  @Column('text', { nullable: true })
  imageId!: string | null;

  @Column('text', { nullable: true }) imageAlt!: string | null;
}
