import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import type { BattleKind } from '../../rules/battle/kinds.ts';
import type { BattleState, Monster, QuestionResult, Scroll, Spell } from '../../rules/battle/state.ts';
import type { BattleEvent } from '../../rules/battle/step.ts';
import type { Level, Outcome } from '../../rules/level.ts';
import type { Locale } from '../../rules/locale.ts';
import { PlayerRow } from './player.ts';

/** The last action, kept to answer it the same way if it is sent again. */
export interface LastStep {
  turn: number;
  actionHash: string;
  events: BattleEvent[];
}

// Ids of questions, subjects and monsters have no foreign keys: a battle outlives the content that it copied.
@Entity('battles')
@Index('battles_one_unfinished', ['playerId', 'kind'], { unique: true, where: "outcome = 'PLAYING'" })
export class BattleRow {
  @PrimaryGeneratedColumn('uuid') id!: string;

  @Index()
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('text') kind!: BattleKind;
  @Column('text') locale!: Locale;
  @Column('text') level!: Level;
  @Column('jsonb') subjects!: { id: string; name: string; language: string }[];
  @Column('jsonb') settings!: BattleState['settings'];
  @Column('jsonb') lineup!: Monster[];

  @Column('integer') turn!: number;
  @Column('text') outcome!: Outcome;
  @Column('integer') score!: number;
  @Column('integer') streak!: number;
  @Column('integer') health!: number;
  @Column('integer') mana!: number;
  @Column('integer', { default: 0 }) fightQuestions!: number;
  @Column('jsonb') spellbook!: Spell[];
  @Column('jsonb') askedIds!: string[];

  @Column('uuid', { nullable: true }) openQuestionId!: string | null;
  @Column('jsonb', { nullable: true }) scroll!: Omit<Scroll, 'remainingMs'> | null;
  @Column('integer', { nullable: true }) timeLeftMs!: number | null;
  @Column('integer') timeBankedMs!: number;

  @Column('uuid', { nullable: true }) lastQuestionId!: string | null;
  @Column('integer', { nullable: true }) lastAnswerMs!: number | null;
  @Column('jsonb', { nullable: true }) lastResult!: QuestionResult | null;
  @Column('jsonb', { nullable: true }) lastStep!: LastStep | null;

  /** The tab that is playing. */
  @Column('text', { nullable: true }) clientId!: string | null;

  @Column('timestamptz') startedAt!: Date;
  @Column('timestamptz') savedAt!: Date;
}
