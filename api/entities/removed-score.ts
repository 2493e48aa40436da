import { Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.ts';

const KEY = { primaryKeyConstraintName: 'removed_scores_key' };

/** A game whose score an admin took out of the ranking, and which cannot be recorded again. */
@Entity('removed_scores')
export class RemovedScoreRow {
  @ForeignKey(() => PlayerRow, { name: 'removed_scores_player', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', KEY)
  playerId!: string;

  @PrimaryColumn('uuid', KEY) playId!: string;
}
