import { Column, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { Level } from '../../rules/level.ts';
import { PlayerRow } from './player.ts';

/** One player's go at a short game. */
export abstract class PlayRow {
  @PrimaryGeneratedColumn('uuid') id!: string;

  /** Orders plays that start in the same millisecond. */
  @Column('integer', { generated: 'increment' }) sequence!: number;

  @Index()
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  /** A chest or a shrine of the Tower, which scores nothing. */
  @Column('boolean', { default: false }) isDetour!: boolean;

  /** No foreign key: a game outlives its assignment. */
  @Column('uuid', { nullable: true }) assignmentId!: string | null;

  @Column('text') level!: Level;
  @Column('integer') score!: number;
  @Column('timestamptz') startedAt!: Date;

  /** Its start in steady time. Null stands for `startedAt`. */
  @Column('timestamptz', { nullable: true }) timedFrom!: Date | null;

  @Column('timestamptz', { nullable: true }) finishedAt!: Date | null;
}
