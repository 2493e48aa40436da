import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { Avatar, Role } from '../generated/schema.ts';

@Entity('players')
@Index('players_plain_name', { synchronize: false })
export class PlayerRow {
  @PrimaryGeneratedColumn('uuid') id!: string;
  @Column('text') name!: string;

  /** The name with its letter case folded. Guests may share one. */
  @Index('players_account_name', { unique: true, where: 'NOT is_guest' })
  @Column('text')
  nameKey!: string;

  /** Whether the name is the school's doing, from a class list or a pupil's renaming. Strangers see it shortened. */
  @Column('boolean', { default: false }) isListed?: boolean;

  /** As the school's records have them. Null where no list has said. */
  @Column('text', { nullable: true }) givenName?: string | null;
  @Column('text', { nullable: true }) surnames?: string | null;

  /** The school's own id for a pupil. */
  @Index('players_school_id', { unique: true })
  @Column('text', { nullable: true })
  schoolId?: string | null;

  @Column('text', { nullable: true }) avatar!: Avatar | null;
  @Column('boolean') isGuest!: boolean;
  @Column('text', { default: 'PLAYER' }) role!: Role;
  @Column('text', { nullable: true, select: false }) passwordHash?: string | null;

  /** Whether the password came from a sign-in card, and so is known to a teacher. */
  @Column('boolean', { default: false }) hasCardPassword?: boolean;

  /** The school year at whose end they left. It says nothing once they have a password or a class again. */
  @Column('text', { nullable: true }) leftYear?: string | null;

  @Column('timestamptz') createdAt!: Date;
}

@Entity('deletion_requests')
export class DeletionRequestRow {
  @ForeignKey(() => PlayerRow, { name: 'deletion_requests_of_player', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'deletion_requests_key' })
  playerId!: string;

  @Column('timestamptz') askedAt!: Date;

  /** Null while it waits for an admin. */
  @Column('text', { nullable: true }) declinedBecause!: string | null;
}

/** Something that a player is told only once: a hint, a level or a badge. */
@Entity('seen_notices')
export class SeenNoticeRow {
  @ForeignKey(() => PlayerRow, { onDelete: 'CASCADE' })
  @PrimaryColumn('uuid')
  playerId!: string;

  @PrimaryColumn('text') notice!: string;
}
