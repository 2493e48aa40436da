import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Color } from '../../rules/mastermind/code.ts';

/** Drawn at random by the day's first player, so that nobody can work it out from the date. */
@Entity('daily_codes')
export class DailyCodeRow {
  @PrimaryColumn('text') day!: string;
  @Column('jsonb') colors!: Color[];
  @Column('jsonb') secret!: Color[];
}
