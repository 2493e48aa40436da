import { Column, Entity, ForeignKey, Index, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';
import type { Race, RacePhrase, Run } from '../../rules/live/race/state.ts';
import type { Cast, Raid } from '../../rules/live/raid/state.ts';
import type { Phase, RoomSettings, RoundClock } from '../../rules/live/room.ts';
import type { Card } from '../../rules/questions/question.ts';
import type { RaceInput, RaidInput } from '../generated/schema.ts';
import { ClassRow } from './class.ts';
import { PlayerRow } from './player.ts';

/** A live game. Whatever changes it or its seats locks this row first, and raises its version. */
@Entity('rooms')
@Index('rooms_open_code', ['code'], { unique: true, where: 'ended_at IS NULL' })
export class RoomRow {
  @PrimaryGeneratedColumn('uuid', { primaryKeyConstraintName: 'rooms_key' }) id!: string;
  @Column('text') code!: string;

  @Index('rooms_host')
  @ForeignKey(() => PlayerRow, { name: 'rooms_host_link', onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  hostId!: string | null;

  @Index('rooms_class')
  @ForeignKey(() => ClassRow, { name: 'rooms_class_link', onDelete: 'SET NULL' })
  @Column('uuid', { nullable: true })
  classId!: string | null;

  @Column('text') title!: string;

  /** What the host asked for, to play it again. */
  @Column('jsonb') input!: RaidInput | RaceInput;

  /** Its own copies of its questions or phrases. They never change. */
  @Column('jsonb') deck!: Card[] | RacePhrase[];

  @Column('integer') version!: number;
  @Column('integer') step!: number;
  @Column('text') phase!: Phase;
  @Column('integer') round!: number;
  @Column('jsonb') settings!: RoomSettings;
  @Column('jsonb') clock!: RoundClock;
  @Column('jsonb') game!: Raid | Race;

  /** The room that its players are asked to go on to. No foreign key: it may be deleted. */
  @Column('uuid', { nullable: true }) nextId!: string | null;

  @Column('timestamptz') createdAt!: Date;

  /** When anyone last did anything in it, in steady time. */
  @Column('timestamptz') touchedAt!: Date;

  @Column('timestamptz', { nullable: true }) endedAt!: Date | null;
}

export interface RaidRoomRow extends RoomRow {
  input: RaidInput;
  deck: Card[];
  game: Raid;
}

export interface RaceRoomRow extends RoomRow {
  input: RaceInput;
  deck: RacePhrase[];
  game: Race;
}

/** `game.type` says what the other columns hold. */
export const byGame = <Result>(
  row: RoomRow,
  cases: { RAID: (raid: RaidRoomRow) => Result; RACE: (race: RaceRoomRow) => Result },
): Result => cases[row.game.type](row as RaidRoomRow & RaceRoomRow);

@Entity('seats')
export class SeatRow {
  @ForeignKey(() => RoomRow, { name: 'seats_room_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'seats_key' })
  roomId!: string;

  @Index('seats_player')
  @ForeignKey(() => PlayerRow, { name: 'seats_player_link', onDelete: 'CASCADE' })
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'seats_key' })
  playerId!: string;

  @Column('integer') number!: number;
  @Column('integer', { nullable: true }) team!: number | null;
  @Column('integer') firstRound!: number;

  /** By round. The answers and the keystrokes are with every other mode's. */
  @Column('jsonb') plays!: Partial<Record<number, Cast | Run>>;

  @Column('boolean') isRemoved!: boolean;
  @Column('boolean') isAway!: boolean;

  /** In steady time. It alone changes with no new version of the room. */
  @Column('timestamptz') seenAt!: Date;
}
