import type { Reach } from '../baked-format.ts';
import type { StageArea } from '../cast.ts';
import { type Ground, type Placement, huddle, placeCrowd } from '../crowd/placement.ts';
import type { Spot } from '../motion.ts';
import type { Viewport } from '../stage.ts';
import { LOOMING_SHARE } from './baked.ts';
import type { Situation } from './situation.ts';

/** The area's size at which effects are as large as they are drawn. */
const FULL_SIZE = { width: 1000, height: 410 };

/** With more mages than this, the lobby has no room for names. */
export const MOST_NAMED = 60;

/** Leaves room for a name under each mage. */
const NAMED = { across: 0.98, between: 1.1 };

/** How much of a boss shows above the clouds. */
const SHOWN_SHARE = 0.7;

/** No face is further forward than this. A claw or a weapon that is may reach over the roof. */
const NOSE = 170;

type Setting = Pick<Situation, 'view' | 'phase'>;

/** Where the class stands, in CSS pixels. */
export interface ClassMarks extends Placement {
  /** Where the roof meets the battlements. */
  horizonY: number;
  /** The size of effects and props. */
  scale: number;
  /** The foot of the shield's front, and how tall it is. */
  shield: Spot & { height: number };
}

/** A monster's feet, and its size against its drawing. */
export interface Stand extends Spot {
  scale: number;
}

export interface BossMarks {
  standing: Stand;
  fallen: Stand;
  hoard: Stand;
  /** Where the roof ends beside a boss in the clouds, at the horizon and at the area's foot. */
  edge: [back: number, front: number];
}

/** A part of an area, in shares of its width and height. */
const partOf = (
  area: StageArea,
  [left, top, right, bottom]: [number, number, number, number],
): StageArea => ({
  left: area.left + area.width * left,
  top: area.top + area.height * top,
  width: area.width * (right - left),
  height: area.height * (bottom - top),
});

/** A very wide area is used only in its middle, or the two sides would be strangers. */
function middleOf(area: StageArea, widestRatio: number): StageArea {
  const width = Math.min(area.width, area.height * widestRatio);
  return { ...area, left: area.left + (area.width - width) / 2, width };
}

const fieldOf = (area: StageArea, { view }: Setting) => middleOf(area, view === 'SOLO' ? 2.9 : 5.5);

function groundOf(area: StageArea, setting: Setting): Ground {
  const { view, phase } = setting;
  const field = fieldOf(area, setting);
  const on = (box: StageArea, back: number, tallest: number) => ({
    box,
    backY: box.top + box.height * back,
    tallest: box.height * tallest,
  });
  if (view === 'SOLO') {
    const box = partOf(field, phase === 'LOBBY' ? [0.04, 0.14, 0.56, 0.9] : [0.01, 0.2, 0.37, 0.92]);
    // On a narrow screen the boss is held back by the width, and must still be the larger.
    return on(box, 0.97, Math.min(1, (field.width * 0.42) / box.height));
  }
  if (phase === 'LOBBY') return on(partOf(area, [0.01, 0, 0.99, 0.92]), 0.25, 0.78);
  // In a fight, the class's meters hang over its heads. In a tall area, a deeper crowd would push its shield off the roof.
  const top = Math.max(phase === 'FIGHT' ? 0.3 : 0.05, 0.96 - (0.3 * field.width) / field.height);
  return on(partOf(field, [0.012, top, 0.5, 0.96]), 0.3, 0.88);
}

export function classMarks(area: StageArea, setting: Setting, count: number): ClassMarks {
  const ground = groundOf(area, setting);
  const { box, backY } = ground;
  const isSolo = setting.view === 'SOLO';
  const isNamed = setting.phase === 'LOBBY' && count <= MOST_NAMED;
  const placement = placeCrowd(count, ground, isNamed ? NAMED : huddle(count), isNamed ? 0 : 1);
  const bottom = area.top + area.height;
  const frontX = Math.max(box.left + box.width / 2, ...placement.feet.map(({ x }) => x));
  const height = isSolo ? placement.height * 1.12 : box.height * 1.1;
  return {
    ...placement,
    horizonY: isSolo ? bottom - area.height * 0.26 : backY - box.height * 0.06,
    scale: Math.max(0.1, Math.min(area.height / FULL_SIZE.height, area.width / FULL_SIZE.width)),
    shield: {
      x: frontX + placement.height * 0.3 + height * (isSolo ? 0.2 : 0.24),
      y: isSolo ? (placement.feet[0]?.y ?? bottom) + height * 0.03 : bottom - area.height * 0.015,
      height,
    },
  };
}

/** On the projector a boss towers out of the clouds beside the roof. Before one pupil, it stands on the roof. */
export function bossMarks(area: StageArea, setting: Setting, { front, back, height }: Reach): BossMarks {
  const field = fieldOf(area, setting);
  const isSolo = setting.view === 'SOLO';
  const side = partOf(field, [isSolo ? 0.46 : 0.585, 0.01, 1, 1]);
  const bottom = side.top + side.height;
  // Its back may be out of sight, but never its face.
  const nose = Math.min(front, isSolo ? NOSE * 1.15 : NOSE);
  const fitting = side.width / (nose + back * 0.58);
  const scale = Math.min(fitting, side.height / (height * (isSolo ? 1.04 : SHOWN_SHARE + 0.04)));
  const x = side.left + nose * scale + Math.max(0, side.width - (nose + back) * scale) / 2;
  const y = isSolo
    ? bottom - side.height * 0.05
    : Math.max(side.top + height * scale, bottom + height * scale * 0.1);

  const bed = partOf(field, [isSolo ? 0.38 : 0.52, 0, 1, 1]);
  // Lying down, it is longer and lower. The hoard is before its nose.
  const length = Math.max(front + back, height * 1.15);
  const lying = Math.min((bed.width * 0.72) / length, (bed.height * 0.98) / height);
  const heap = Math.min(bed.width / 860, bed.height / 400);
  const spare = Math.max(0, bed.width - length * lying - 290 * heap) / 2;
  return {
    standing: { x, y, scale },
    edge: [field.left + field.width * 0.515, field.left + field.width * 0.635],
    fallen: {
      x: bed.left + bed.width - spare - length * lying * 0.56,
      y: bottom - bed.height * (isSolo ? 0.13 : 0.16),
      scale: lying,
    },
    hoard: { x: bed.left + spare + 165 * heap, y: bottom - bed.height * 0.03 - 24 * heap, scale: heap },
  };
}

/** The boss's silhouette, behind the parapet of the lobby. */
export function loomingMark(
  area: StageArea,
  setting: Setting,
  { width }: Viewport,
  { front, back, height }: Reach,
  parapetY: number,
): Stand {
  const field = fieldOf(area, setting);
  const sky =
    setting.view === 'SOLO'
      ? { left: field.left + field.width * 0.48, width: field.width * 0.52, top: field.top }
      : { left: width * 0.68, width: width * 0.32, top: parapetY * 0.06 };
  const nose = Math.min(front, NOSE);
  const scale = Math.max(
    0.05,
    Math.min(sky.width / (nose + back * 0.4), (parapetY - sky.top) / (height * LOOMING_SHARE)),
  );
  const x = sky.left + nose * scale + Math.max(0, sky.width - (nose + back) * scale) / 2;
  return { x, y: parapetY + height * scale * (1 - LOOMING_SHARE), scale };
}
