import type { EntityManager } from 'typeorm';
import type { Moment, Seat } from '../../../rules/live/room.ts';
import type { Services } from '../../platform/services.ts';
import { raceGame } from './race/game.ts';
import { raidGame } from './raid/game.ts';
import type { StoredRace, StoredRaid, StoredRoom } from './store.ts';

type Timed = Pick<Seat, 'timeFactor'>;

/** What a room needs of the game that is played in it. Each is given only its own rooms, and moves behind their lock. */
export interface LiveGame<Own extends StoredRoom = StoredRoom> {
  advance(room: Own, manager: EntityManager, services: Services): Own | Promise<Own>;
  end(room: Own, manager: EntityManager, services: Services): Own | Promise<Own>;
  isDue(room: Own, moment: Moment): boolean;
  stepMs(room: Own, seat: Timed): number;
}

const GAMES: { RAID: LiveGame<StoredRaid>; RACE: LiveGame<StoredRace> } = { RAID: raidGame, RACE: raceGame };

export const gameOf = ({ game }: StoredRoom): LiveGame => GAMES[game.type];

/** How long the step lasts for a seat, or for someone with no extra time. Infinite if it has no clock. */
export const stepMsOf = (room: StoredRoom, seat?: Timed | null): number =>
  gameOf(room).stepMs(room, seat ?? { timeFactor: 1 });
