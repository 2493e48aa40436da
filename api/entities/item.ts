import { Column, Entity } from 'typeorm';
import type { ItemKind } from '../../rules/battle/state.ts';
import { ContentRow } from './content-row.ts';

@Entity('items')
export class ItemRow extends ContentRow {
  @Column('text') kind!: ItemKind;
  @Column('integer') strength!: number;
}
