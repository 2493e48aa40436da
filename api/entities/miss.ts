import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import type { QuestionResult } from '../../rules/battle/state.ts';
import { BattleRow } from './battle.ts';

/** A question that did not end in a right answer, whole and as it was asked. Kept apart, so `answers` stays narrow. */
@Entity('misses')
export class MissRow {
  @ForeignKey(() => BattleRow, { name: 'misses_of_battle', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  battleId!: string;

  @PrimaryColumn('integer') turn!: number;
  @Column('jsonb') result!: QuestionResult;
}
