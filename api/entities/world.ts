import { Column, Entity } from 'typeorm';
import type { Element, ItemKind, Trick } from '../../rules/battle/state.ts';
import type { Zone } from '../../rules/battle/zones.ts';
import type { LocalizedText } from '../../rules/locale.ts';
import { ContentRow } from './content-row.ts';

@Entity('items')
export class ItemRow extends ContentRow {
  @Column('text') kind!: ItemKind;
  @Column('integer') strength!: number;
}

@Entity('monsters')
export class MonsterRow extends ContentRow {
  @Column('jsonb') names!: LocalizedText;
  @Column('text') look!: string;
  @Column('integer') health!: number;
  @Column('integer') damage!: number;
  @Column('text', { default: 'GATE' }) zone!: Zone;
  @Column('text', { default: 'FIREBALL' }) weakness!: Element;
  @Column('text', { nullable: true }) trick!: Trick | null;

  /** Monsters are met from the lowest position to the highest. */
  @Column('integer') position!: number;

  @Column('jsonb') drops!: { itemId: string; chance: number }[];
}
