import { Column, Entity, PrimaryColumn } from 'typeorm';

export interface YearPlan {
  /** Every class to archive, with the name of the one that follows it, if any does. */
  classes: { id: string; nextName: string | null }[];
  leaverIds: string[];
}

@Entity('ended_years')
export class EndedYearRow {
  @PrimaryColumn('text', { primaryKeyConstraintName: 'ended_years_key' }) name!: string;
  @Column('timestamptz') endedAt!: Date;

  /** Kept until all of it is done, so that any server can finish what a crash cut short. */
  @Column('jsonb', { nullable: true }) plan!: YearPlan | null;
}
