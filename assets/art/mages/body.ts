// A mage's origin is between the feet, facing right.
import { type Point, darken, joint, part, place, shape, taper } from '../kit/index.ts';
import { boot } from './wardrobe.ts';

export type MageStance = 'idle' | 'charge' | 'cast' | 'worried' | 'wince' | 'hurt' | 'win' | 'fall';

/** Which of the three sets of legs and hems a stance uses. */
export function footing(stance: MageStance): 'idle' | 'cast' | 'hurt' {
  if (stance === 'fall') return 'hurt';
  return stance === 'cast' || stance === 'hurt' ? stance : 'idle';
}

type Leg = readonly [
  hip: Point,
  knee: Point,
  ankle: Point,
  foot: readonly [x: number, y: number, angle: number],
];

/** Both legs. Casting lunges and a hit staggers; `spread` sets how far apart the feet stand otherwise. */
export function legPair(
  stance: MageStance,
  trousers: string,
  bootColor: string,
  width = 26,
  spread = 1,
): string {
  function leg(name: string, color: string, [hip, knee, ankle, [footX, footY, footAngle]]: Leg) {
    const limb = shape(
      taper([
        [...hip, width + 8],
        [...knee, width],
        [...ankle, width - 7],
      ]),
      color,
    );
    return part(
      name,
      ...hip,
      limb,
      place(footX, footY, boot(0, bootColor), footAngle, width > 28 ? 1.12 : 1),
    );
  }
  const pair = (far: Leg, near: Leg) =>
    leg('leg-far', darken(trousers, 0.15), far) + leg('leg-near', trousers, near);

  switch (footing(stance)) {
    case 'cast':
      return pair(
        [
          [14, -128],
          [62, -94],
          [68, -50],
          [68, 0, 0],
        ],
        [
          [-2, -128],
          [-30, -88],
          [-58, -58],
          [-88, -14, 30],
        ],
      );
    case 'hurt':
      return pair(
        [
          [-10, -134],
          [32, -102],
          [52, -60],
          [80, -14, -32],
        ],
        [
          [-30, -134],
          [-38, -90],
          [-62, -52],
          [-68, -2, 6],
        ],
      );
    case 'idle':
      return pair(
        [
          [12, -140],
          [34 * spread, -92],
          [36 * spread, -50],
          [36 * spread, 0, 0],
        ],
        [
          [-10, -140],
          [-20 * spread, -92],
          [-34 * spread, -50],
          [-35 * spread, 0, 0],
        ],
      );
  }
}

/** Stacks a mage back to front. `body` leans everything but the legs about the hips; `figure` moves it all. */
export const assembleMage = ({ back, legs, front }: Record<'back' | 'legs' | 'front', string>): string =>
  joint('figure', 0, -150, joint('body', 0, -150, back), legs, joint('body', 0, -150, front));
