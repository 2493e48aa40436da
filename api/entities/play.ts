import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { Level, Outcome } from '../../rules/level.ts';
import type { Color } from '../../rules/mastermind/code.ts';
import type { Keystroke } from '../../rules/typing/run.ts';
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

/** It starts when its countdown ends. */
@Entity('typing_runs')
@Index('typing_runs_unfinished', ['startedAt'], { where: 'finished_at IS NULL' })
export class TypingRunRow extends PlayRow {
  /** No foreign key: a run keeps its own copy of the phrase. */
  @Column('uuid') phraseId!: string;
  @Column('text') text!: string;
  @Column('text') language!: string;

  @Column('jsonb', { nullable: true }) keystrokes!: Keystroke[] | null;
  @Column('integer', { nullable: true }) durationMs!: number | null;
  @Column('double precision', { nullable: true }) wordsPerMinute!: number | null;
  @Column('double precision', { nullable: true }) accuracy!: number | null;
  @Column('boolean') recordable!: boolean;

  /** It would be recordable, had it reached the server in time to check its speed. It counts as the pupil's work. */
  @Column('boolean', { default: false }) isLate!: boolean;

  /** On the player's weak keys, and never ranked. */
  @Column('boolean', { default: false }) isPractice!: boolean;

  /** A heat of a live race. It is never recordable, so a sound one is marked `isLate` to count as work. */
  @Column('boolean', { default: false }) isRace!: boolean;
}

@Entity('mastermind_games')
@Unique(['playerId', 'day'])
@Index('mastermind_games_unfinished', ['startedAt'], { where: 'finished_at IS NULL' })
export class MastermindGameRow extends PlayRow {
  @Column('jsonb') colors!: Color[];
  @Column('jsonb') secret!: Color[];
  @Column('jsonb') guesses!: Color[][];
  @Column('text') outcome!: Outcome;
  @Column('timestamptz', { nullable: true }) guessedAt!: Date | null;

  /** The day, as YYYY-MM-DD, whose daily code this is; null for any other game. */
  @Column('text', { nullable: true }) day!: string | null;
}

/** Drawn at random by the day's first player, so that nobody can work it out from the date. */
@Entity('daily_codes')
export class DailyCodeRow {
  @PrimaryColumn('text') day!: string;
  @Column('jsonb') colors!: Color[];
  @Column('jsonb') secret!: Color[];
}
