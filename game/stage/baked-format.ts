// What `npm run art` writes and the stage reads. Lengths are drawing units unless they say pixels.

/** One picture on a sheet. */
export interface SheetFrame {
  /** Its rectangle on the sheet, in pixels. */
  cut: [x: number, y: number, width: number, height: number];
  /** Where its top left corner lies, from the origin of the drawing. */
  corner: [x: number, y: number];
  /** Pixels per drawing unit. */
  density: number;
}

export interface SheetData {
  frames: Record<string, SheetFrame>;
}

/** A frame's name, or a joint that turns its children. All share the character's origin, between its feet. */
export type RigNode = string | { joint: string; pivot: [x: number, y: number]; children: RigNode[] };

export interface Pose<Stance extends string = string> {
  /** Which drawing shows: stances differ in face, legs and hem. */
  stance: Stance;
  /** Degrees clockwise, by joint. */
  turn: Record<string, number>;
  shift?: Record<string, readonly [x: number, y: number]>;
}

/** How a joint moves with each breath. */
export interface Sway {
  degrees?: number;
  rise?: number;
  lagMs?: number;
}

/** How a joint moves with each step. A negative value belongs to the other foot's step. */
interface Stride {
  degrees: number;
  lift?: number;
}

export type MagePose =
  'idle' | 'charge' | 'cast' | 'worried' | 'wince' | 'hurt' | 'drink' | 'win' | 'slump' | 'fall';
export type MonsterPose = 'idle' | 'windup' | 'strike' | 'hurt' | 'death';

/** The inked extent of a character facing right. */
export interface Reach {
  front: number;
  back: number;
  height: number;
}

/** How a character moves. */
export interface Acting<PoseName extends string = string, Stance extends string = string> {
  poses: Record<PoseName, Pose<Stance>>;
  sway: Record<string, Sway>;
  stride: Record<string, Stride>;
  /** Where a mage's spell leaves from, or where spells hit a monster. */
  focus: readonly [x: number, y: number];
  /** How far a monster's blow carries, if further than its front. */
  range?: number;
  /** How large it stands in a duel, against its drawing. */
  size: number;
}

/** A character's first sheet, which also holds its rig. Stances other than idle need its action sheet too. */
export interface RigData<PoseName extends string = string> extends SheetData, Acting<PoseName> {
  stances: Record<string, RigNode[]>;
  reach: Reach;
}
