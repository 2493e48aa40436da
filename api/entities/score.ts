import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn, Unique } from 'typeorm';
import type { Level } from '../../rules/level.ts';
import type { Game } from '../generated/schema.ts';
import { PlayerRow } from './player.ts';

export interface ScoreDetails {
  subjects?: string[];
  monstersBeaten?: number;
  wordsPerMinute?: number;
  accuracy?: number;
  guesses?: number;
}

@Entity('scores')
@Unique(['game', 'playId'])
@Index('scores_by_time', ['recordedAt'])
@Index('scores_by_points', { synchronize: false })
@Index('scores_to_post', ['playerId'], { where: 'NOT is_posted' })
export class ScoreRow {
  @PrimaryGeneratedColumn('increment', { type: 'integer' }) id!: number;

  @Index()
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('text') game!: Game;

  /** The battle, typing run or Mastermind game that earned it. */
  @Column('uuid') playId!: string;

  @Column('text') level!: Level;

  /** The endless climb has boards of its own. */
  @Column('boolean', { default: false }) endless!: boolean;

  @Column('integer') points!: number;

  /** The part of `points` that was a bonus for speed. */
  @Column('integer', { default: 0 }) speedPoints!: number;

  @Column('jsonb') details!: ScoreDetails;
  @Column('timestamptz') recordedAt!: Date;

  /** Whether the boards have taken it into account. */
  @Column('boolean', { default: false }) isPosted!: boolean;
}

/** What a finished game is worth, as that game's own feature works it out. */
export type EarnedScore = Pick<ScoreRow, 'level' | 'points' | 'details'> &
  Partial<Pick<ScoreRow, 'endless' | 'speedPoints'>>;

const REMOVED_KEY = { primaryKeyConstraintName: 'removed_scores_key' };

/** A game whose score an admin took out of the ranking, and which cannot be recorded again. */
@Entity('removed_scores')
export class RemovedScoreRow {
  @ForeignKey(() => PlayerRow, { name: 'removed_scores_player', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', REMOVED_KEY)
  playerId!: string;

  @PrimaryColumn('uuid', REMOVED_KEY) playId!: string;
}

const DECLINED_KEY = { primaryKeyConstraintName: 'declined_scores_key' };

/** A game whose player chose not to record it, and so is not asked again. */
@Entity('declined_scores')
export class DeclinedScoreRow {
  @ForeignKey(() => PlayerRow, { name: 'declined_scores_player', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', DECLINED_KEY)
  playerId!: string;

  @PrimaryColumn('uuid', DECLINED_KEY) playId!: string;
  @Column('timestamptz') declinedAt!: Date;
}
