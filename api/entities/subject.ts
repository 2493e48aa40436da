import { Column, Entity, Unique } from 'typeorm';
import { ImportableRow } from './importable.ts';

@Entity('subjects')
@Unique(['id', 'language'])
export class SubjectRow extends ImportableRow {
  @Column('text') name!: string;
  @Column('text') language!: string;
}
