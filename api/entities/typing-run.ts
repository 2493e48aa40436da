import { Column, Entity, Index } from 'typeorm';
import type { Keystroke } from '../../rules/typing/run.ts';
import { PlayRow } from './play.ts';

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
}
