// What the bake and the raid's stage agree on.
import type { SheetData } from '../baked-format.ts';
import type { MonsterLook } from '../cast.ts';

/** `hoard-0` is an empty chest, and this one the whole hoard. */
export const HOARD_STEPS = 4;

/** How much of a monster's height its silhouette shows. */
export const LOOMING_SHARE = 0.8;

export interface LoomingData extends SheetData {
  eyes: (readonly [x: number, y: number])[];
  eyeRadius: number;
}

export const loomingSheet = (look: MonsterLook): string => `${look}-looming`;
