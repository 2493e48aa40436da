import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('images')
export class ImageRow {
  /** A hash of the bytes: equal pictures are stored once, and an address gives no answer away. */
  @PrimaryColumn('text') id!: string;
  @Column('bytea') webp!: Buffer;
}
