import type { EntityManager } from 'typeorm';
import { mondayOf } from '../../../rules/calendar.ts';
import type { Game, Level, Period, Score } from '../../generated/schema.ts';
import { schoolCalendar } from '../settings/index.ts';

export interface Board {
  game: Game;
  level: Level | null;
  endless: boolean;
  since: Date;
}

/** A row as it is stored. Its `playerName` depends on who is looking. */
export type BoardScore = Omit<Score, 'playerName'> & {
  playerId: string;
  wholeName: string;
  isListed: boolean;
};

/** A board's rows: each player's best, and perhaps an extra score, which pushes nobody down. */
export interface Standings {
  /** How many rows stand above the extra score; null when it is not on this board. */
  positionOfExtra: number | null;
  readPage: (from: number, count: number) => Promise<BoardScore[]>;
}

/** Whether the row `score` counts for the row `board`. */
export const IS_ON_BOARD = `score.game = board.game AND score.endless = board.endless
  AND score.level = coalesce(board.level, score.level) AND score.recorded_at >= board.since`;

/** All of a `BoardScore` but its place and points, from `score` joined to `players`. */
export const SCORE_COLUMNS = `score.id::text, score.level, score.endless, score.recorded_at AS "recordedAt",
  score.player_id AS "playerId", name AS "wholeName", is_listed AS "isListed", is_guest AS "isGuest",
  coalesce(details -> 'subjects', '[]') AS subjects, details -> 'monstersBeaten' AS "monstersBeaten"`;

const digits = (number: string, width: number): string => `lpad(to_hex((${number})::bigint), ${width}, '0')`;

/** How many characters at the start of a sort key stand for the points. */
export const POINTS_WIDTH = 8;

/** Text that orders the row `score` on a board: most points first, then oldest. */
export const SORT_KEY = `(${digits('2147483647::bigint - score.points', POINTS_WIDTH)}
  || ${digits('extract(epoch FROM score.recorded_at) * 1000000', 14)} || ${digits('score.id', 8)}) COLLATE "C"`;

export const ALL_TIME = new Date(0);

/** In the school's time zone. */
export async function startOf(manager: EntityManager, period: Period, now: number): Promise<Date> {
  if (period === 'ALL_TIME') return ALL_TIME;
  const calendar = await schoolCalendar(manager);
  const today = calendar.dayAt(now);
  return new Date(calendar.startOf(period === 'TODAY' ? today : mondayOf(today)));
}
