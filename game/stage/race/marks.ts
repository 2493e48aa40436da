// Where everything in a race goes. The DOM asks too, for its names.
import type { StageArea } from '../cast.ts';
import { type Placement, placeCrowd } from '../crowd/placement.ts';
import { type Spot, lerp, within } from '../motion.ts';

/** In heights of its rider: how far a quill reaches before and behind their feet. */
export const QUILL = { nib: 0.94, tail: 0.94 };

/** The podium's steps as they are drawn, from the winner's. */
export const STEP_HEIGHTS = [200, 166, 138] as const;
const STEP_PITCH = 262;
const WINNER_HEIGHT = 140;

/** A rider's height, in lanes. */
const LANES_TALL = 1.25;
/** In heights of a rider: the first lane's headroom, and what keeps the last one's plaque clear of the scroll. */
const MARGINS = 1.62;

export const TOWER = { width: 230, height: 500 };

/** Above this many, a lobby has no room for names. */
export const MOST_NAMED = 40;

/** The tower's foot. */
export function towerMark({ left, top, width, height }: StageArea): Spot & { scale: number } {
  const scale = Math.min((height * 1.02) / TOWER.height, (width * 0.24) / TOWER.width);
  return { x: left + width - TOWER.width * scale * 0.46, y: top + height, scale };
}

export interface TrackMarks {
  /** Of a rider. */
  height: number;
  pitch: number;
  laneYs: number[];
  startX: number;
  lineX: number;
  /** The ends of the line. */
  top: number;
  bottom: number;
}

export function trackMarks(area: StageArea, laneCount: number): TrackMarks {
  const { left, top, width } = area;
  const tower = towerMark(area);
  const gaps = Math.max(0, laneCount - 1);
  // Neck and neck, a hat reaches only the quill above it.
  const height = Math.max(
    1,
    Math.min(area.height / (gaps / LANES_TALL + MARGINS), area.height * 0.42, width * 0.19),
  );
  const pitch = Math.min(height * 1.3, (area.height - height * MARGINS) / (gaps || 1));
  const firstY = top + height * 1.02 + (area.height - height * MARGINS - pitch * gaps) / 2;
  return {
    height,
    pitch,
    laneYs: Array.from({ length: laneCount }, (_, lane) => firstY + lane * pitch),
    top: top + area.height * 0.07,
    bottom: top + area.height * 0.955,
    startX: left,
    lineX: tower.x - TOWER.width * tower.scale * 0.5,
  };
}

/** A rider's feet. The start is staggered, as on a running track, or each hat would hide the mage above. */
export function laneSpot(marks: TrackMarks, lane: number, progress: number): Spot {
  const { height, laneYs, startX, lineX } = marks;
  const from = startX + height * (QUILL.tail + (lane % 2) * 0.62);
  return { x: lerp(from, lineX - height * QUILL.nib, progress), y: laneYs[lane] ?? 0 };
}

/** Where one who has finished hovers. */
export function homeSpot({ height, laneYs, lineX }: TrackMarks, lane: number): Spot {
  return { x: lineX + height * (0.3 + (lane % 2) * 0.62), y: laneYs[lane] ?? 0 };
}

export function lobbyMarks(area: StageArea, count: number): Placement {
  const throng = within(count, MOST_NAMED, 120);
  const spacing = { across: lerp(1.4, 1.05, throng), between: count > MOST_NAMED ? 0.55 : 1.12 };
  // The quills stick out at the sides, and the names hang below.
  const [side, below] = [area.width * 0.04, area.height * (count > MOST_NAMED ? 0.06 : 0.14)];
  const box = { ...area, left: area.left + side, width: area.width - 2 * side, height: area.height - below };
  return placeCrowd(
    count,
    { box, backY: area.top, tallest: Math.min(area.height * 0.62, area.width * 0.3) },
    spacing,
  );
}

/** Where the class waits in the countdown, which has the rest of the track. It reaches over the lanes' plaques. */
export function startingGround({ left, top, width, height }: StageArea): StageArea {
  return { left: left * 0.1, top, width: left * 0.9 + width * 0.48, height };
}

export interface PodiumMarks {
  scale: number;
  height: number;
  /** The middle of each step's top, from the winner's. */
  steps: Spot[];
}

export function podiumMarks({ left, top, width, height }: StageArea): PodiumMarks {
  const scale = Math.max(
    0.01,
    Math.min(height / (STEP_HEIGHTS[0] + WINNER_HEIGHT * 1.32), width / (STEP_PITCH * 3.15)),
  );
  const steps = STEP_HEIGHTS.map((tall, i) => ({
    x: left + width / 2 + ([0, -1, 1][i] ?? 0) * STEP_PITCH * scale,
    y: top + height - tall * scale,
  }));
  return { scale, height: WINNER_HEIGHT * scale, steps };
}
