import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Level } from '../../rules/level.ts';
import type { Response } from '../../rules/questions/kind.ts';
import type { QuestionVersion, Verdict } from '../../rules/questions/question.ts';
import { PlayerRow } from './player.ts';
import { QuestionRow } from './question.ts';

/** It goes only with its player: its game, its assignment and its question have no foreign keys. */
@Entity('answers')
@Index('answers_by_player_and_time', ['playerId', 'answeredAt'])
@Index('answers_by_question_and_player', ['questionId', 'playerId'])
@Index('answers_by_assignment', ['assignmentId', 'playerId'], { where: 'assignment_id IS NOT NULL' })
@Index('answers_first_attempts', ['questionId', 'playerId', 'verdict'], { where: 'first_attempt' })
export class AnswerRow {
  @Column('text') mode!: 'BATTLE' | 'RAID';

  /** The game, and the turn in it. They are in the key, so that nothing is recorded twice. */
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'answers_key' }) sourceId!: string;
  @PrimaryColumn('integer', { primaryKeyConstraintName: 'answers_key' }) number!: number;

  @ForeignKey(() => PlayerRow, { name: 'answers_of_player', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'answers_key' })
  playerId!: string;

  @Column('uuid', { nullable: true }) assignmentId!: string | null;
  @Column('uuid') questionId!: string;

  /** Null for an answer from before there were versions, if its question had been changed or deleted by then. */
  @Column('uuid', { nullable: true }) versionId!: string | null;

  /** The question's when it was offered, for when it is deleted. */
  @Column('uuid', { nullable: true }) subjectId!: string | null;

  /** Whether the player had never met this question, in any game. */
  @Column('boolean') firstAttempt!: boolean;

  /** Whether it is the one that counts towards the mark of its assignment. */
  @Column('boolean', { default: false }) isFirstTry!: boolean;

  /** The question and the response as plain text, for whoever reads the table or a player's download. */
  @Column('text') questionText!: string;
  @Column('jsonb') given!: string[];

  @Column('jsonb') response!: Response;
  @Column('text') verdict!: Verdict;

  /** What the player was told, if the answer has been marked again since. */
  @Column('text', { nullable: true }) toldVerdict!: Verdict | null;

  @Column('double precision') share!: number;
  @Column('integer') tookMs!: number;
  @Column('integer') points!: number;
  @Column('boolean') afterPause!: boolean;
  @Column('timestamptz') answeredAt!: Date;
}

/** A question as it was asked, whatever happens to it later. All its answers share the row. */
@Entity('question_versions')
export class QuestionVersionRow {
  /** A hash of `question`. */
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'question_versions_key' }) id!: string;
  @Column('jsonb') question!: QuestionVersion;
}

/** One player's schedule for one question. Its subject and level follow the question's, for the index. */
@Entity('memories')
@Index('memories_due', ['playerId', 'subjectId', 'level', 'dueAt'])
@Index('memories_latest', ['playerId', 'answeredAt'])
@Index('memories_question', ['questionId'])
@ForeignKey(() => QuestionRow, ['questionId', 'subjectId', 'level'], ['id', 'subjectId', 'level'], {
  name: 'memories_of_question',
  onUpdate: 'CASCADE',
  onDelete: 'CASCADE',
})
export class MemoryRow {
  @ForeignKey(() => PlayerRow, { name: 'memories_of_player', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('uuid') questionId!: string;
  @Column('uuid') subjectId!: string;
  @Column('text') level!: Level;

  @Column('double precision') stability!: number;
  @Column('double precision') difficulty!: number;
  @Column('boolean') wasRight!: boolean;
  @Column('timestamptz') answeredAt!: Date;
  @Column('timestamptz') dueAt!: Date;
}
