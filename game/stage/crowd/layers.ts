// How mages that can be dyed are baked.
import type { MagePose } from '../baked-format.ts';
import type { MageId } from '../cast.ts';

/** The parts of a mage that take any colour. */
export const DYES = ['robe', 'skin', 'hair'] as const;

export type Dye = (typeof DYES)[number];

/** Each is `#rrggbb`. */
export type Colors = Record<Dye, string>;

export const CROWD_POSES = ['idle', 'charge', 'cast', 'wince', 'win'] as const satisfies MagePose[];

export type CrowdPose = (typeof CROWD_POSES)[number];

/** The side of each square of `ui/faces.webp`. */
export const FACE_PIXELS = 168;

export const crowdSheet = (id: MageId): string => `${id}-crowd`;

/** A pose has an undyed layer, and one for each dye. */
export const layerName = (pose: CrowdPose, dye: Dye | null): string => (dye ? `${pose}-${dye}` : pose);
