import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { Level } from '../../rules/level.ts';
import { PlayerRow } from './player.ts';
import { QuestionRow } from './question.ts';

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
