import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { Level } from '../../rules/level.ts';
import type { Game } from '../generated/schema.ts';
import { PlayerRow } from './player.ts';
import { ScoreRow } from './score.ts';

/** A public ranking that is kept in order. It is made from `scores` when first needed, so deleting one loses nothing. */
@Entity('boards')
export class BoardRow {
  @PrimaryGeneratedColumn('increment', { type: 'integer' }) id!: number;
  @Column('text') game!: Game;

  /** Null is all levels together. */
  @Column('text', { nullable: true }) level!: Level | null;

  @Column('boolean') endless!: boolean;
  @Column('timestamptz') since!: Date;

  /** While it is being made: the players from this id on are still to be added. */
  @Column('uuid', { nullable: true }) nextPlayerId!: string | null;
}

/** A player's best on a board. Deleting its score leaves a gap, which tells the next reader what to mend. */
@Entity('board_bests')
export class BoardBestRow {
  @ForeignKey(() => BoardRow, { name: 'board_bests_of_board', onDelete: 'CASCADE' })
  @PrimaryColumn('integer')
  boardId!: number;

  @PrimaryColumn('text', { collation: 'C' }) sortKey!: string;

  @Index('board_bests_by_score')
  @ForeignKey(() => ScoreRow, { name: 'board_bests_of_score', onDelete: 'SET NULL' })
  @Column('integer', { nullable: true })
  scoreId!: number | null;

  @Index('board_bests_by_player')
  @ForeignKey(() => PlayerRow, { name: 'board_bests_of_player', onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  playerId!: string | null;
}

/** How many bests lie from one key to the next stretch's, so that finding a place adds these up instead of counting rows. */
@Entity('board_stretches')
export class BoardStretchRow {
  @ForeignKey(() => BoardRow, { name: 'board_stretches_of_board', onDelete: 'CASCADE' })
  @PrimaryColumn('integer')
  boardId!: number;

  @PrimaryColumn('text', { collation: 'C' }) firstKey!: string;
  @Column('integer') size!: number;
}
