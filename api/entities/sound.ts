import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { SoundFormat } from '../../rules/questions/sound.ts';

@Entity('sounds')
export class SoundRow {
  /** A hash of the bytes: equal sounds are stored once, and an address gives no answer away. */
  @PrimaryColumn('text', { primaryKeyConstraintName: 'sounds_key' }) id!: string;
  @Column('text') format!: SoundFormat;
  /** In bytes. */
  @Column('integer') size!: number;
  /** When the clean-up found that no question has it. */
  @Column('timestamptz', { nullable: true }) unusedSince!: Date | null;
}

/** A sound is kept in parts, so that no statement writes, reads or backs up megabytes while turns wait. */
@Entity('sound_parts')
export class SoundPartRow {
  @ForeignKey(() => SoundRow, { name: 'sound_parts_sound_link', onDelete: 'CASCADE' })
  @PrimaryColumn('text', { primaryKeyConstraintName: 'sound_parts_key' })
  soundId!: string;

  /** From 0. */
  @PrimaryColumn('integer', { primaryKeyConstraintName: 'sound_parts_key' }) number!: number;
  @Column('bytea') bytes!: Buffer;
}
