import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Verdict } from '../../rules/battle/state.ts';
import { BattlePartRow } from './battle-part.ts';

@Entity('answers')
export class AnswerRow extends BattlePartRow {
  /** Part of the key, so that no turn can be recorded twice. */
  @PrimaryColumn('integer') turn!: number;

  @Index()
  @Column('uuid')
  questionId!: string;

  /** As it was asked, whatever happens to the question later. */
  @Column('text') questionText!: string;

  @Column('jsonb') given!: string[];
  @Column('text') verdict!: Verdict;
  @Column('integer') tookMs!: number;
  @Column('integer') points!: number;
  @Column('boolean') afterPause!: boolean;
  @Column('timestamptz') answeredAt!: Date;
}
