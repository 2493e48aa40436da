import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn, Unique } from 'typeorm';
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

/** A link that makes one account a teacher. */
@Entity('invitations')
@Unique('invitations_token', ['tokenHash'])
export class InvitationRow {
  @PrimaryGeneratedColumn('uuid', { primaryKeyConstraintName: 'invitations_key' }) id!: string;
  @Column('text') tokenHash!: string;

  /** Whom it is for, in the admin's words. */
  @Column('text') invitee!: string;

  @ForeignKey(() => PlayerRow, { name: 'invitations_admin_link', onDelete: 'CASCADE' })
  @Column('uuid')
  invitedBy!: string;

  /** The account that used it. */
  @ForeignKey(() => PlayerRow, { name: 'invitations_teacher_link', onDelete: 'CASCADE' })
  @Column('uuid', { nullable: true })
  teacherId!: string | null;

  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') expiresAt!: Date;
}

/** A browser that has signed in to an account. */
@Entity('known_devices')
export class KnownDeviceRow {
  /** Of the account and the browser's token together, so that no row shows who shares a laptop. */
  @PrimaryColumn('text', { primaryKeyConstraintName: 'known_devices_key' }) pairHash!: string;

  @Index('known_devices_of_player')
  @ForeignKey(() => PlayerRow, { name: 'known_devices_player', onDelete: 'CASCADE' })
  @Column('uuid')
  playerId!: string;

  @Column('timestamptz') signedInAt!: Date;
}

@Entity('attempt_counters')
export class AttemptCounterRow {
  @PrimaryColumn('text') key!: string;
  @Column('integer') attempts!: number;
  @Column('timestamptz') resetsAt!: Date;
}
