import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { PlayerRow } from './player.ts';

@Entity('logins')
export class LoginRow {
  @PrimaryColumn('text') tokenHash!: string;

  @Index()
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('timestamptz') expiresAt!: Date;
}
