import type { Zone } from '../../../rules/battle/zones.ts';
import type { MonsterLook, StageArea } from '../cast.ts';
import type { RoomMage } from '../crowd/outfit.ts';

export interface RaidStageOptions {
  boss: { look: MonsterLook; zone: Zone };
  /** The whole class on the projector, or one pupil's own mage. */
  view: 'CROWD' | 'SOLO';
}

export interface Fight {
  /** How much of the shield is left, from 0 to 1. */
  shieldShare: number;
  isBossDown: boolean;
  /** How much of the hoard has been taken, from 0 to 1. */
  hoardShare: number;
}

export interface Ending {
  stars: number;
  isWon: boolean;
}

export interface Volley {
  /** Right answers, and the double strikes and mendings among them. In the solo view, the pupil's own. */
  hits: number;
  strikes: number;
  mends: number;
  /** In the solo view, the right answers of the rest of the class. */
  allyHits?: number;
  damage: number;
  plunder: number;
  blow: number;
  mended: number;
  bossFalls: boolean;
  shieldBreaks: boolean;
  /** Each is called once, in this order, even if the volley is skipped or there is no blow. */
  onHit?: () => void;
  onBlow?: () => void;
}

/** What the stage has been told. It can all be said before any picture has loaded. */
export interface Situation extends RaidStageOptions {
  phase: 'LOBBY' | 'FIGHT' | 'END';
  area: StageArea | null;
  /** In the order in which they stand. */
  mages: RoomMage[];
  fight: Fight;
  ending: Ending | null;
  readyCount: number;
}
