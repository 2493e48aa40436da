import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import { BattlePartRow } from './battle-part.ts';

@Entity('player_monsters')
@Index(['playerId'])
export class PlayerMonsterRow extends BattlePartRow {
  /** Its place in the run, from 0. */
  @PrimaryColumn('integer') position!: number;
  @Column('uuid') monsterId!: string;
  @Column('integer') health!: number;
  @Column('boolean') beaten!: boolean;
}
