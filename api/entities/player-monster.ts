import { Column, Entity, PrimaryColumn } from 'typeorm';
import { BattlePartRow } from './battle-part.ts';

@Entity('player_monsters')
export class PlayerMonsterRow extends BattlePartRow {
  /** Its place in the run, from 0. */
  @PrimaryColumn('integer') position!: number;
  @Column('uuid') monsterId!: string;
  @Column('integer') health!: number;
  @Column('boolean') beaten!: boolean;
}
