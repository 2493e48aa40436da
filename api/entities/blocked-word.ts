import { Column, Entity } from 'typeorm';
import { ContentRow } from './content-row.ts';

@Entity('blocked_words')
export class BlockedWordRow extends ContentRow {
  @Column('text') word!: string;
}
