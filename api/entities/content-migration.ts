import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What a content migration did to one row, so that it can be undone. */
export interface ContentChange {
  section: string;
  key: string;
  /** Null when the migration added the row. */
  before: Record<string, unknown> | null;
  after: Record<string, unknown>;
}

@Entity('content_migrations')
export class ContentMigrationRow {
  @PrimaryColumn('text') name!: string;
  @Column('integer', { generated: 'increment' }) sequence!: number;
  @Column('timestamptz') appliedAt!: Date;
  @Column('jsonb') changes!: ContentChange[];
}
