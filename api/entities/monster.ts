import { Column, Entity } from 'typeorm';
import type { LocalizedText } from '../../rules/locale.ts';
import { ContentRow } from './content-row.ts';

@Entity('monsters')
export class MonsterRow extends ContentRow {
  @Column('jsonb') names!: LocalizedText;
  @Column('text') look!: string;
  @Column('integer') health!: number;
  @Column('integer') damage!: number;

  /** Monsters are met from the lowest position to the highest. */
  @Column('integer') position!: number;

  @Column('jsonb') drops!: { itemId: string; chance: number }[];
}
