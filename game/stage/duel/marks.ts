import type { Reach, RigData } from '../baked-format.ts';
import type { StageArea } from '../cast.ts';
import { groundLine } from '../dusk-painter.ts';

/** The area's size at which characters are as large as they are drawn. */
const FULL_SIZE = { width: 1000, height: 410 };

/** How far a hat or a horn may reach above the area. */
const HEADROOM = 14;

/** As a share of the area's width. */
const SHORTEST_WALK = 0.12;

/** Where everything stands in a duel, in CSS pixels. */
export interface Marks {
  groundY: number;
  /** The size of effects and props. */
  scale: number;
  mageX: number;
  mageScale: number;
  shieldX: number;
  monsterScale: number;
  /** The monster's place at the start of a question, at its end, and when its blow lands. */
  farX: number;
  nearX: number;
  strikeX: number;
}

type Fighter = Pick<RigData, 'reach' | 'size' | 'range'>;

export function duelMarks(
  area: StageArea,
  mage: Fighter,
  { reach: monster, size, range = monster.front }: Fighter,
): Marks {
  const groundY = groundLine(area.top + area.height);
  const scale = Math.max(0.1, Math.min(area.height / FULL_SIZE.height, area.width / FULL_SIZE.width));
  const fitting = (wanted: number, { height }: Reach) =>
    Math.max(0.1, Math.min(wanted, (groundY - area.top + HEADROOM) / height));
  const mageScale = fitting(scale * mage.size, mage.reach);

  const centre = area.left + area.width / 2;
  const spread = Math.max(450 * scale, Math.min(area.width * 0.27, 800 * scale));
  const mageX = Math.max(centre - spread, area.left + 148 * scale);
  const shieldX = mageX + 165 * scale;
  const [roadStart, roadEnd] = [shieldX + 48 * scale, area.left + area.width - 20 * scale];
  // A broad monster shrinks in a narrow area, to stay inside it and still have some road to walk.
  const roomy = (roadEnd - roadStart - area.width * SHORTEST_WALK) / (monster.front + monster.back);
  const monsterScale = fitting(Math.min(scale * size, roomy), monster);
  const nearX = roadStart + monster.front * monsterScale;
  const edgeX = roadEnd - monster.back * monsterScale;
  const farX = Math.max(nearX, Math.min(centre + spread, edgeX));
  const strikeX = mageX + 40 * scale + range * monsterScale;
  return { groundY, scale, mageX, mageScale, shieldX, monsterScale, farX, nearX, strikeX };
}
