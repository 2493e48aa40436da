import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A value that differs from its default. */
@Entity('settings')
export class SettingRow {
  @PrimaryColumn('text') name!: string;
  @Column('jsonb') value!: object;
}
