import { Column, Entity, Unique, Index } from 'typeorm';
import type { Outcome } from '../../rules/level.ts';
import type { Color } from '../../rules/mastermind/code.ts';
import { PlayRow } from './play.ts';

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
