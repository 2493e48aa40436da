import type { Reach } from '../baked-format.ts';
import type { StageArea } from '../cast.ts';
import { type Ground, type Placement, huddle, placeCrowd } from '../crowd/placement.ts';
import type { Spot } from '../motion.ts';
import type { Situation } from './situation.ts';

/** The area's size at which effects are as large as they are drawn. */
const FULL_SIZE = { width: 1000, height: 410 };

/** With more mages than this, the lobby has no room for names. */
export const MOST_NAMED = 60;

/** Leaves room for a name under each mage. */
const NAMED = { across: 0.98, between: 1.1 };

/** How much of a boss shows above the clouds. */
export const SHOWN_SHARE = 0.72;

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
    return on(box, 0.97, 1);
  }
  if (phase === 'LOBBY') return on(partOf(area, [0.01, 0, 0.99, 0.92]), 0.25, 0.78);
  // In a fight, the class's meters hang over its heads.
  return on(partOf(field, [0.012, phase === 'FIGHT' ? 0.3 : 0.05, 0.5, 0.96]), 0.3, 0.88);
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
  const side = partOf(field, [isSolo ? 0.46 : 0.6, 0.01, 1, 1]);
  const bottom = side.top + side.height;
  // Its back may be out of sight, but never its face.
  const fitting = side.width / (front + back * 0.62);
  const scale = Math.min(fitting, side.height / (height * (isSolo ? 1.04 : SHOWN_SHARE + 0.04)));
  const x = side.left + front * scale + Math.max(0, side.width - (front + back) * scale) / 2;
  const y = isSolo
    ? bottom - side.height * 0.05
    : Math.max(side.top + height * scale, bottom + height * scale * 0.1);

  const bed = partOf(field, [isSolo ? 0.44 : 0.56, 0, 1, 1]);
  const lying = Math.min(bed.width / Math.max(front + back, height * 1.3), (bed.height * 0.95) / height);
  return {
    standing: { x, y, scale },
    fallen: { x: bed.left + bed.width * 0.56, y: bottom - bed.height * 0.15, scale: lying * 0.9 },
    hoard: {
      x: bed.left + bed.width * 0.26,
      y: bottom - bed.height * 0.03,
      scale: Math.min(bed.width / 640, bed.height / 420),
    },
  };
}
