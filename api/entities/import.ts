import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';

/** One saved file. The rows that it added point at it, so that it can be undone. */
@Entity('imports')
export class ImportRow {
  @PrimaryGeneratedColumn('uuid') id!: string;
  @Column('text') fileName!: string;
  @Column('text') format!: string;
  @Column('timestamptz') importedAt!: Date;
}
