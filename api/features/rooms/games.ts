import type { EntityManager } from 'typeorm';
import type { Moment } from '../../../rules/live/room.ts';
import type { Services } from '../../platform/services.ts';
import { raidGame } from './raid/game.ts';
import type { StoredRoom } from './store.ts';

/** It runs behind the room's lock. */
export type Move = (room: StoredRoom, manager: EntityManager, services: Services) => Promise<StoredRoom>;

/** What a room needs of the game that is played in it. */
export interface LiveGame {
  advance: Move;
  end: Move;
  isDue(room: StoredRoom, moment: Moment): boolean;
  /** How long the step lasts for someone with no extra time. Null if it has no clock. */
  stepMs(room: StoredRoom): number | null;
}

const GAMES: Record<StoredRoom['game']['type'], LiveGame> = { RAID: raidGame };

export const gameOf = ({ game }: StoredRoom): LiveGame => GAMES[game.type];
