import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import type { TimeAllowance } from '../generated/schema.ts';
import { ClassRow } from './class.ts';
import { PlayerRow } from './player.ts';

@Entity('class_members')
export class ClassMemberRow {
  @ForeignKey(() => ClassRow, { name: 'class_members_class_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  classId!: string;

  @Index('class_members_player')
  @ForeignKey(() => PlayerRow, { name: 'class_members_player_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @Column('timestamptz') joinedAt!: Date;
  @Column('text', { default: 'STANDARD' }) timeAllowance!: TimeAllowance;
  @Column('boolean', { default: true }) speedBonus!: boolean;
}
