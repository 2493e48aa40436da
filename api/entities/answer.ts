import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Verdict } from '../../rules/battle/state.ts';
import { BattlePartRow } from './battle-part.ts';

@Entity('answers')
@Index('answers_by_player_and_time', ['playerId', 'answeredAt'])
@Index('answers_by_question_and_player', ['questionId', 'playerId'])
export class AnswerRow extends BattlePartRow {
  /** Part of the key, so that no turn can be recorded twice. */
  @PrimaryColumn('integer') turn!: number;

  @Column('uuid') questionId!: string;

  /** The question's when it was offered, for when it is deleted. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;

  /** Whether the player had never met this question, in any battle. */
  @Column('boolean', { default: false }) firstAttempt!: boolean;

  /** As it was asked, whatever happens to the question later. */
  @Column('text') questionText!: string;

  @Column('jsonb') given!: string[];
  @Column('text') verdict!: Verdict;
  @Column('integer') tookMs!: number;
  @Column('integer') points!: number;
  @Column('boolean') afterPause!: boolean;
  @Column('timestamptz') answeredAt!: Date;
}
