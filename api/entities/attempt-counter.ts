import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('attempt_counters')
export class AttemptCounterRow {
  @PrimaryColumn('text') key!: string;
  @Column('integer') attempts!: number;
  @Column('timestamptz') resetsAt!: Date;
}
