import type { EntityManager } from 'typeorm';
import { shortName } from '../../../rules/accounts/short-name.ts';
import { classesTaughtBy } from '../../entities/class.ts';
import { ScoreRow } from '../../entities/score.ts';
import type { Game, Player, QueryRankingArgs, RankingPage, Score } from '../../generated/schema.ts';
import { Failure, invalid } from '../../platform/errors.ts';
import type { Context } from '../../platform/graphql/context.ts';
import { isSerial } from '../../platform/ids.ts';
import { type Board, type BoardScore, type Standings, startOf } from './board.ts';
import { classStandings } from './class-standings.ts';
import { readKeptBoard } from './keep-boards.ts';
import { keptStandings } from './kept-standings.ts';

const ACQUAINTED = `
SELECT player_id AS id FROM class_members JOIN classes ON classes.id = class_id
WHERE player_id = ANY($2::uuid[]) AND archived_at IS NULL
  AND (class_id IN ${classesTaughtBy('$1')} OR class_id IN (SELECT class_id FROM class_members WHERE player_id = $1))`;

/** Of these players, the viewer themself, their classmates and their pupils. An admin knows all. */
async function knownTo(manager: EntityManager, viewer: Player | null, ids: string[]): Promise<string[]> {
  if (!viewer || ids.length === 0) return [];
  if (viewer.role === 'ADMIN') return ids;
  const rows = await manager.query<{ id: string }[]>(ACQUAINTED, [viewer.id, ids]);
  return [viewer.id, ...rows.map(({ id }) => id)];
}

/** A name that the school gave is whole only for those who know its pupil. */
async function withShownNames(
  manager: EntityManager,
  viewer: Player | null,
  rows: BoardScore[],
): Promise<Score[]> {
  const listedIds = rows.filter(({ isListed }) => isListed).map(({ playerId }) => playerId);
  const known = await knownTo(manager, viewer, listedIds);
  return rows.map(({ playerId, wholeName, isListed, ...score }) => ({
    ...score,
    playerName: isListed && !known.includes(playerId) ? shortName(wholeName) : wholeName,
  }));
}

const DEFAULT_PAGE_SIZE = 20;
const MAX_PAGE_SIZE = 100;

// A cursor carries the score of `around` too, or the rows after it would shift from one page to the next.
const toCursor = (from: number, extraId: number | null): string =>
  Buffer.from(`${from}:${extraId ?? ''}`).toString('base64url');

function fromCursor(cursor: string): { from: number; around: string | undefined } {
  const [, from, around] = /^(\d{1,9}):(\d+)?$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (from === undefined) throw invalid('after', 'That is not a cursor of the ranking.');
  return { from: Number(from), around };
}

async function findScore(manager: EntityManager, game: Game, id: string): Promise<ScoreRow> {
  const score = isSerial(id) ? await manager.findOneBy(ScoreRow, { id: Number(id), game }) : null;
  if (!score) throw new Failure('NOT_FOUND', { message: 'This game has no such score.' });
  return score;
}

export async function readRanking(
  { db, clock, ticket, caller }: Context,
  input: QueryRankingArgs,
  classmateIds?: string[],
): Promise<RankingPage> {
  const size = input.first ?? DEFAULT_PAGE_SIZE;
  if (size < 1 || size > MAX_PAGE_SIZE) throw invalid('first', `A page has 1 to ${MAX_PAGE_SIZE} rows.`);
  if (input.endless && input.game !== 'BATTLE') throw invalid('endless', 'Only Battle has an endless climb.');
  const cursor = input.after == null ? null : fromCursor(input.after);
  const around = input.around ?? cursor?.around;
  const extra = around === undefined ? null : await findScore(db.manager, input.game, around);
  const now = clock.now();
  const board: Board = {
    game: input.game,
    level: input.level ?? extra?.level ?? null,
    endless: input.endless ?? extra?.endless ?? false,
    since: await startOf(db.manager, input.period ?? 'ALL_TIME', now),
  };
  const extraId = extra?.id ?? null;
  async function pageOf({
    positionOfExtra,
    readPage,
  }: Standings): Promise<Omit<RankingPage, 'scores'> & { rows: BoardScore[] }> {
    const position = positionOfExtra ?? 0;
    const from = cursor?.from ?? position - (position % size);
    const rows = await readPage(from, size + 1);
    return {
      rows: rows.slice(0, size),
      nextCursor: rows.length > size ? toCursor(from + size, extraId) : null,
      previousCursor: from > 0 ? toCursor(Math.max(0, from - size), extraId) : null,
    };
  }
  const { rows, ...cursors } = classmateIds
    ? await pageOf(await classStandings(db.manager, board, extraId, classmateIds))
    : await readKeptBoard({ db, ticket }, board, now, async (manager, id) =>
        pageOf(await keptStandings(manager, id, extraId)),
      );
  return { ...cursors, scores: await withShownNames(db.manager, caller, rows) };
}
