import { Column, PrimaryGeneratedColumn } from 'typeorm';

/** Anything that a content migration can seed. */
export abstract class ContentRow {
  @PrimaryGeneratedColumn('uuid') id!: string;

  /** The stable name that content migrations know it by. */
  @Column('text', { nullable: true, unique: true }) key!: string | null;
}
