import { Column, Entity, Unique } from 'typeorm';
import { ContentRow } from './content-row.ts';

@Entity('subjects')
@Unique(['id', 'language'])
export class SubjectRow extends ContentRow {
  @Column('text') name!: string;
  @Column('text') language!: string;
}
