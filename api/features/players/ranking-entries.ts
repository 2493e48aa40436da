import { nameKey } from '../../../rules/accounts/name.ts';
import { PlayerRow } from '../../entities/player.ts';
import { RemovedScoreRow, ScoreRow } from '../../entities/score.ts';
import type { QueryRankingEntriesArgs, RankingEntry, RankingEntryPage } from '../../generated/schema.ts';
import { checkPage, type Paging } from '../../platform/checks.ts';
import { countInRanges } from '../../platform/database/ranges.ts';
import { Failure } from '../../platform/errors.ts';
import { isSerial } from '../../platform/ids.ts';
import type { Services } from '../../platform/services.ts';
import { narrowBySearch } from '../content/index.ts';
import { lockBoards, settleBoards } from '../ranking/index.ts';

export async function listRankingEntries(
  { db }: Services,
  input: QueryRankingEntriesArgs & Paging,
): Promise<RankingEntryPage> {
  const { search, game, level, first, offset } = input;
  checkPage(first, offset);
  // Every score has a player, but only a left join is dropped by the planner when counting needs no name.
  const query = db.manager
    .createQueryBuilder(ScoreRow, 'score')
    .leftJoin(PlayerRow, 'player', 'player.id = score.playerId');
  if (game) query.andWhere({ game });
  if (level) query.andWhere({ level });
  if (search?.trim()) {
    const named = db.manager.createQueryBuilder(PlayerRow, 'player').select('id');
    narrowBySearch(named, 'name_key', nameKey(search));
    const ids = (await named.getRawMany<{ id: string }>()).map(({ id }) => id);
    query.andWhere('player_id = ANY(CAST(:ids AS uuid[]))', { ids });
  }
  const total = await countInRanges(query, 'id');
  const entries = await query
    .select('CAST(score.id AS text)', 'id')
    .addSelect([
      'name AS "playerName"',
      'is_guest AS "isGuest"',
      'game',
      'endless',
      'level',
      'points',
      'recorded_at AS "recordedAt"',
    ])
    .orderBy('points', 'DESC')
    .addOrderBy('score.id')
    .offset(offset)
    .limit(first)
    .getRawMany<RankingEntry>();
  return { total, entries };
}

export const removeRankingEntry = ({ db }: Services, id: string): Promise<string> =>
  db.transaction(async (manager) => {
    await lockBoards(manager);
    const score = isSerial(id) && (await manager.findOneBy(ScoreRow, { id: Number(id) }));
    if (!score) throw new Failure('NOT_FOUND', { field: 'id' });
    await manager.insert(RemovedScoreRow, { playerId: score.playerId, playId: score.playId });
    await manager.delete(ScoreRow, { id: score.id });
    await settleBoards(manager);
    return id;
  });
