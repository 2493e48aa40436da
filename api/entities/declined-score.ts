import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.ts';

const KEY = { primaryKeyConstraintName: 'declined_scores_key' };

/** A game whose player chose not to record it, and so is not asked again. */
@Entity('declined_scores')
export class DeclinedScoreRow {
  @ForeignKey(() => PlayerRow, { name: 'declined_scores_player', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', KEY)
  playerId!: string;

  @PrimaryColumn('uuid', KEY) playId!: string;
  @Column('timestamptz') declinedAt!: Date;
}
