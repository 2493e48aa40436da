import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { AssignmentMode } from '../../rules/lessons/assignment.ts';
import type { Level } from '../../rules/level.ts';
import type { Locale } from '../../rules/locale.ts';
import type { Card } from '../../rules/questions/question.ts';
import type { Game } from '../generated/schema.ts';
import { ClassRow } from './class.ts';
import { PlayerRow } from './player.ts';

/** Progress is not stored: it is counted from the games that name the assignment. */
@Entity('assignments')
@Index('assignments_marked', ['dueAt'], { where: "mode <> 'COUNT'" })
export class AssignmentRow {
  @PrimaryGeneratedColumn('uuid') id!: string;

  @Index()
  @ForeignKey(() => ClassRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  classId!: string;

  @Column('text') title!: string;
  @Column('text') game!: Game;
  @Column('text') level!: Level;
  @Column('text', { default: 'COUNT' }) mode!: AssignmentMode;

  /** The language of what is played when no phrase is named. */
  @Column('text') locale!: Locale;

  // No foreign keys: an assignment outlives the content that it names.
  @Column('jsonb') subjectIds!: string[];
  @Column('jsonb') phraseIds!: string[];

  /** If any are named, `subjectIds` are their subjects, and no other question is asked. */
  @Column('jsonb', { default: [] }) questionIds!: string[];

  /** How many questions marked work draws for each pupil. Null asks them all. */
  @Column('integer', { nullable: true }) questionCount!: number | null;

  /** Null is the school's time. */
  @Column('integer', { nullable: true }) questionSeconds!: number | null;

  /** Whether a quiz shows each key at once, and not only after the due date. */
  @Column('boolean', { default: false }) showsKeys!: boolean;

  /** Right answers, accurate phrases or cracked codes, as `game` says. For marked work, the length of a paper. */
  @Column('integer') goal!: number;

  @Column('timestamptz', { nullable: true }) opensAt!: Date | null;
  @Column('timestamptz') dueAt!: Date;
  @Column('timestamptz') createdAt!: Date;
}

/** Marked work's own copy of a question, so that its results outlive the bank's. It follows the bank's corrections. */
@Entity('set_questions')
@Index('set_questions_question', ['questionId'])
@Index('set_questions_stale', ['assignmentId'], { where: 'is_stale' })
export class SetQuestionRow {
  @ForeignKey(() => AssignmentRow, { name: 'set_questions_assignment', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'set_questions_key' })
  assignmentId!: string;

  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'set_questions_key' }) questionId!: string;
  @Column('integer') position!: number;
  @Column('jsonb') card!: Card;

  /** The teacher has taken it out of everyone's mark. */
  @Column('boolean', { default: false }) isLeftOut!: boolean;

  /** The work has stopped asking it. It stays for the answers that it has, in case it is chosen again. */
  @Column('boolean', { default: false }) isDropped!: boolean;

  /** Its key was corrected here and not in the bank. */
  @Column('boolean', { default: false }) hasOwnKey!: boolean;

  /** A trigger sets it when the bank's question changes. */
  @Column('boolean', { default: false }) isStale!: boolean;
}

/** What is one pupil's own in an assignment. */
@Entity('papers')
@Index('papers_extended', ['assignmentId'], { where: 'due_at IS NOT NULL' })
export class PaperRow {
  @ForeignKey(() => AssignmentRow, { name: 'papers_assignment', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'papers_key' })
  assignmentId!: string;

  @Index('papers_player')
  @ForeignKey(() => PlayerRow, { name: 'papers_of_player', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'papers_key' })
  playerId!: string;

  /** The questions drawn for them, in their order. Null until they begin marked work. */
  @Column('jsonb', { nullable: true }) questionIds!: string[] | null;

  /** An extension. The later of this and the assignment's counts. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;

  /** Only lets a Menu and a new battle pass over old work. Null says nothing, and whatever may reopen the work clears it. */
  @Column('timestamptz', { nullable: true }) finishedAt!: Date | null;
}

/** A mark that changed because of what a teacher did. */
@Entity('mark_changes')
@Index('mark_changes_assignment', ['assignmentId'])
@Index('mark_changes_question', ['questionId'])
export class MarkChangeRow {
  @PrimaryGeneratedColumn('increment', { primaryKeyConstraintName: 'mark_changes_key' }) sequence!: number;

  @ForeignKey(() => AssignmentRow, { name: 'mark_changes_of_assignment', onDelete: 'CASCADE' })
  @Column('uuid')
  assignmentId!: string;

  @Index('mark_changes_player')
  @ForeignKey(() => PlayerRow, { name: 'mark_changes_of_player', onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  /** The one that was corrected, left out or put back. Null when the work was given other questions. */
  @Column('uuid', { nullable: true }) questionId!: string | null;

  @Column('double precision', { nullable: true }) before!: number | null;
  @Column('double precision', { nullable: true }) after!: number | null;
  @Column('timestamptz') changedAt!: Date;
}
