import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { BattleKind } from '../../rules/battle/kinds.ts';
import type { OffLimits } from '../../rules/battle/off-limits.ts';
import type { BattleState, Monster, QuestionResult, Scroll, Spell } from '../../rules/battle/state.ts';
import type { BattleEvent } from '../../rules/battle/step.ts';
import type { ClassPause } from '../../rules/lessons/pauses.ts';
import type { Level, Outcome } from '../../rules/level.ts';
import type { Locale } from '../../rules/locale.ts';
import { PlayerRow } from './player.ts';

/** The last action, kept to answer it the same way if it is sent again. */
export interface LastStep {
  turn: number;
  actionHash: string;
  events: (Exclude<BattleEvent, { type: 'QuestionResolved' }> | { type: 'QuestionResolved' })[];
}

// Ids of questions, subjects, monsters and assignments have no foreign keys: a battle outlives them.
@Entity('battles')
@Index('battles_one_unfinished', ['playerId', 'kind'], {
  unique: true,
  where: "outcome = 'PLAYING' AND assignment_id IS NULL",
})
@Index('battles_one_per_assignment', ['playerId', 'assignmentId'], {
  unique: true,
  where: "outcome = 'PLAYING'",
})
export class BattleRow {
  @PrimaryGeneratedColumn('uuid') id!: string;

  @Index()
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('text') kind!: BattleKind;
  @Column('uuid', { nullable: true }) assignmentId!: string | null;
  @Column('text') locale!: Locale;
  @Column('text') level!: Level;
  @Column('jsonb') subjects!: { id: string; name: string; language: string }[];
  @Column('jsonb') settings!: BattleState['settings'];
  @Column('jsonb') lineup!: Monster[];

  @Column('integer') turn!: number;
  @Column('text') outcome!: Outcome;
  @Column('integer') score!: number;
  @Column('integer', { default: 0 }) speedPoints!: number;
  @Column('integer') streak!: number;
  @Column('integer') health!: number;
  @Column('integer') mana!: number;
  @Column('integer', { default: 0 }) fightQuestions!: number;
  @Column('jsonb') spellbook!: Spell[];
  @Column('jsonb') askedIds!: string[];

  @Column('uuid', { nullable: true }) openQuestionId!: string | null;
  @Column('jsonb', { nullable: true }) scroll!: Scroll | null;
  @Column('integer', { nullable: true }) timeLeftMs!: number | null;
  @Column('integer') timeBankedMs!: number;

  @Column('uuid', { nullable: true }) lastQuestionId!: string | null;
  @Column('integer', { nullable: true }) lastAnswerMs!: number | null;
  @Column('jsonb', { nullable: true }) lastResult!: QuestionResult | null;
  @Column('jsonb', { nullable: true }) lastStep!: LastStep | null;

  @Column('jsonb', { nullable: true }) work!: BattleState['work'];

  /** Copied here when a teacher pauses or resumes, so that a turn needs no query to know. */
  @Column('jsonb', { default: [] }) classPauses!: ClassPause[];

  /** Set on the one battle that the player has in hand. Triggers clear it when their classes change. */
  @Column('jsonb', { nullable: true }) offLimits!: OffLimits | null;

  /** The tab that is playing. */
  @Column('text', { nullable: true }) clientId!: string | null;

  @Column('timestamptz') startedAt!: Date;
  @Column('timestamptz') savedAt!: Date;
}
