import { Column, Entity, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';
import { PlayerRow } from './player.ts';

@Entity('api_tokens')
export class ApiTokenRow {
  @PrimaryGeneratedColumn('uuid') id!: string;
  @Column('text', { unique: true }) tokenHash!: string;
  @Column('text') name!: string;

  @Index()
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('timestamptz') createdAt!: Date;
}
