import type { StageArea } from '../cast.ts';
import { type Spot, lerp, within } from '../motion.ts';

/** A mage from boots to hat, in the units of its drawing. */
export const MAGE_HEIGHT = 410;

/** How close mages may stand, in heights of a mage. */
export interface Spacing {
  across: number;
  between: number;
}

export interface Ground {
  /** Holds every mage from hat to boots. */
  box: StageArea;
  /** No foot is above this. */
  backY: number;
  tallest: number;
}

export interface Placement {
  /** Of every mage. */
  height: number;
  /** From one mage to the next in a row. */
  pitch: number;
  feet: Spot[];
}

/** Where a mage's feet are in the window. */
export interface MageSpot extends Spot {
  number: number;
  /** The room between it and its neighbour, which a name must fit in. */
  width: number;
  height: number;
}

/** Sizes come in steps, so that a small change of layout does not have every mage painted again. */
const SIZE_STEP = 1.06;

/** How much further apart than their spacing mages stand where there is room. */
const MOST_SPREAD = 1.35;

/** A mage's width with cape and staff, in heights. */
const WIDTH = 0.72;

/** Shoulder to shoulder. A hall packs a little tighter than a class, but never so that a hat hides a face. */
export function huddle(count: number): Spacing {
  const throng = within(count, 30, 160);
  return { across: lerp(0.64, 0.58, throng), between: lerp(0.42, 0.38, throng) };
}

/** From -0.5 to 0.5, and always the same for one place. */
const wobble = (index: number, step: number) => ((index * step) % 1) - 0.5;

/**
 * Staggered rows, as many as make the mages largest. They fill column by column, so that neighbours in the list stand
 * together and a newcomer only nudges the rest. `looseness` is how far they stray from their rows, from 0 to 1.
 */
export function placeCrowd(
  count: number,
  { box, backY, tallest }: Ground,
  { across, between }: Spacing,
  looseness = 0,
): Placement {
  const bottom = box.top + box.height;
  const gapsIn = (rows: number) => Math.ceil(count / rows) - (rows > 1 ? 0.5 : 1);
  const heightIn = (rows: number) =>
    Math.min(
      tallest,
      box.width / (gapsIn(rows) * across + WIDTH),
      box.height / ((rows - 1) * between + 1),
      rows > 1 ? (bottom - backY) / ((rows - 1) * between) : Infinity,
    );
  let rows = 1;
  for (let tried = 2; tried <= count; tried++) if (heightIn(tried) > heightIn(rows)) rows = tried;

  const height = SIZE_STEP ** Math.floor(Math.log(Math.max(1, heightIn(rows))) / Math.log(SIZE_STEP));
  const gaps = Math.max(0, gapsIn(rows));
  const pitch = Math.min(height * across * MOST_SPREAD, (box.width - height * WIDTH) / (gaps || 0.01));
  const depth = Math.max(0, bottom - Math.max(backY, box.top + height));
  const rise = rows > 1 ? Math.min(height * between * MOST_SPREAD, depth / (rows - 1)) : 0;
  const frontY = bottom - (depth - rise * (rows - 1)) * 0.3;
  const left = box.left + (box.width - pitch * gaps) / 2;

  const feet = Array.from({ length: count }, (_, i): Spot => {
    const column = Math.floor(i / rows);
    // Each column starts on a row of its own, or mages that come in a cycle would line up by kind.
    const row = (i + Math.floor(rows * (wobble(column, 0.382) + 0.5))) % rows;
    const x = left + pitch * (column + (row % 2) / 2 + looseness * 0.3 * wobble(i, 0.618));
    const y = frontY - rise * (row + looseness * 0.3 * wobble(i, 0.414));
    return {
      x: Math.min(left + pitch * gaps, Math.max(left, x)),
      y: Math.min(frontY, Math.max(frontY - rise * (rows - 1), y)),
    };
  });
  return { height, pitch, feet };
}
