import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.ts';

/** Something that a player is told only once: a hint, a level or a badge. */
@Entity('seen_notices')
export class SeenNoticeRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('text') notice!: string;
}
