import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('images')
export class ImageRow {
  /** A hash of the bytes: equal pictures are stored once, and an address gives no answer away. */
  @PrimaryColumn('text') id!: string;
  @Column('bytea') webp!: Buffer;
  /** When the clean-up found that no question or phrase has it. */
  @Column('timestamptz', { nullable: true }) unusedSince!: Date | null;
}
