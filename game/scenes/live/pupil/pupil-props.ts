import type { RaidFragment, RoomFragment, RoomPlayerFragment } from '../../../net/generated/live.ts';
import type { RoomSession } from '../room-session.ts';
import type { Caster } from './caster.ts';

/** The room as of one drawing, with the parts that a pupil's raid always has. */
export interface PupilProps {
  room: RoomFragment;
  raid: RaidFragment;
  me: RoomPlayerFragment;
  session: RoomSession;
  caster: Caster;
}
