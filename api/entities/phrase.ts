import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Level } from '../../rules/level.ts';
import { ImageRow } from './image.ts';
import { ImportableRow } from './import.ts';
import { PlayerRow } from './player.ts';

@Entity('phrases')
@Index('phrases_in_order', ['sequence'])
@Index(['language', 'level'])
@Index('phrases_image', ['imageId'], { where: 'image_id IS NOT NULL' })
export class PhraseRow extends ImportableRow {
  @Column('text') text!: string;
  @Column('text') level!: Level;
  @Column('text') language!: string;

  @ForeignKey(() => ImageRow)
  @Column('text', { nullable: true })
  imageId!: string | null;

  @Column('text', { nullable: true }) imageAlt!: string | null;

  /** The teacher whose private phrase it is. Null is the shared bank. */
  @Index()
  @ForeignKey(() => PlayerRow)
  @Column('uuid', { nullable: true })
  ownerId!: string | null;
}
