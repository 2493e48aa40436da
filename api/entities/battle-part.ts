import { Column, ForeignKey, PrimaryColumn } from 'typeorm';
import { BattleRow } from './battle.ts';
import { PlayerRow } from './player.ts';

/** A row that belongs to one player's battle. */
export abstract class BattlePartRow {
  @ForeignKey(() => BattleRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  battleId!: string;

  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;
}
