import type { StageArea } from '../cast.ts';
import type { RoomMage } from '../crowd/outfit.ts';

export interface Racer extends RoomMage {
  /** From 0 to 1, which is the line. */
  progress: number;
}

export interface Heat {
  /** Those who wait at the start, in no lane. */
  gathered: readonly RoomMage[];
  /** From the top. A lane may be empty. */
  lanes: readonly (Racer | null)[];
  /** How far each of the others has come. */
  flock: readonly number[];
  /** How often the positions change. */
  everyMs: number;
  /** False during the countdown and a pause. */
  isRunning: boolean;
}

export interface Podium {
  /** From the winner. */
  mages: readonly RoomMage[];
  isFinal: boolean;
}

export type View =
  { kind: 'LOBBY'; mages: readonly RoomMage[] } | ({ kind: 'HEAT' } & Heat) | ({ kind: 'PODIUM' } & Podium);

/** All that the stage has been told. */
export interface Situation {
  /** On a pupil's screen, their number. */
  own: number | null;
  area: StageArea | null;
  view: View;
}
