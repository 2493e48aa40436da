import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { ItemKind } from '../../rules/battle/state.ts';
import { BattlePartRow } from './battle-part.ts';

@Entity('inventory')
@Index(['playerId'])
export class InventoryRow extends BattlePartRow {
  @PrimaryColumn('uuid') itemId!: string;
  @Column('text') kind!: ItemKind;
  @Column('integer') strength!: number;
  @Column('integer') count!: number;
}
