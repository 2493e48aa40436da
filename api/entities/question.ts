import { Column, Entity, ForeignKey, Index, Unique } from 'typeorm';
import type { Level } from '../../rules/level.ts';
import type { Body, QuestionKind } from '../../rules/questions/question.ts';
import { ImageRow } from './image.ts';
import { ImportableRow } from './import.ts';
import { SoundRow } from './sound.ts';
import { SubjectRow } from './subject.ts';

@Entity('questions')
@Index(['subjectId', 'level'])
@Index('questions_option_images', { synchronize: false })
@Index('questions_text', { synchronize: false })
@Index('questions_lot', { synchronize: false })
@Unique('questions_place', ['id', 'subjectId', 'level'])
@Index('questions_in_order', ['sequence'])
@Index('questions_image', ['imageId'], { where: 'image_id IS NOT NULL' })
@Index('questions_sound', ['soundId'], { where: 'sound_id IS NOT NULL' })
export class QuestionRow extends ImportableRow {
  @ForeignKey(() => SubjectRow, { name: 'questions_of_subject' })
  @Column('uuid')
  subjectId!: string;

  /** Its subject's. */
  @Column('text') language!: string;

  @Column('text') level!: Level;
  @Column('text') kind!: QuestionKind;
  @Column('boolean', { default: false }) formatted!: boolean;
  @Column('text') text!: string;
  @Column('jsonb') body!: Body;
  @Column('text', { nullable: true }) passage!: string | null;
  @Column('text', { nullable: true }) explanation!: string | null;

  /** Null when the level sets it. */
  @Column('integer', { nullable: true }) damage!: number | null;

  @ForeignKey(() => ImageRow)
  @Column('text', { nullable: true })
  imageId!: string | null;

  @Column('text', { nullable: true }) imageAlt!: string | null;

  @ForeignKey(() => SoundRow, { name: 'questions_sound_link' })
  @Column('text', { nullable: true })
  soundId!: string | null;

  @Column('text', { nullable: true }) transcript!: string | null;

  /** The name of an image that it needs and lacks. Such a draft is not played. */
  @Column('text', { nullable: true }) missingImage!: string | null;

  /** The same for a sound, a video, a frame or an equation. */
  @Column('text', { nullable: true }) missingMedia!: string | null;

  /** A draft with no right answer. */
  @Column('boolean', { default: false }) awaitsKey!: boolean;
}
