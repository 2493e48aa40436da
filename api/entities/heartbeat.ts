import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ClassPause } from '../../rules/lessons/pauses.ts';

/** The one row that says when a server last ran. */
@Entity('heartbeat')
export class HeartbeatRow {
  @PrimaryColumn('boolean', { primaryKeyConstraintName: 'heartbeat_key' }) id!: true;

  /** The same instant, in steady time and by the machine's date. */
  @Column('timestamptz') steadyAt!: Date;
  @Column('timestamptz') datedAt!: Date;

  @Column('jsonb') stoppages!: ClassPause[];
}
