import { nameKey } from '../../../rules/accounts/name.ts';
import { PlayerRow } from '../../entities/player.ts';
import type { PlayerPage, QueryPlayersArgs } from '../../generated/schema.ts';
import { checkPage, type Paging } from '../../platform/checks.ts';
import type { Services } from '../../platform/services.ts';
import { playerView } from '../accounts/index.ts';
import { narrowBySearch } from '../content/index.ts';

export async function listPlayers({ db }: Services, input: QueryPlayersArgs & Paging): Promise<PlayerPage> {
  const { search, role, isGuest, first, offset } = input;
  checkPage(first, offset);
  const query = db.manager.createQueryBuilder(PlayerRow, 'player');
  if (role) query.andWhere({ role });
  if (typeof isGuest === 'boolean') query.andWhere({ isGuest });
  narrowBySearch(query, 'name_key', search && nameKey(search));
  const [rows, total] = await query
    .orderBy('normalize(name_key, NFD)')
    .addOrderBy('created_at')
    .addOrderBy('id')
    .offset(offset)
    .limit(first)
    .getManyAndCount();
  const counts = await db.query<{ id: string; count: number }[]>(
    'SELECT player_id AS id, count(*)::int FROM scores WHERE player_id = ANY($1::uuid[]) GROUP BY player_id',
    [rows.map(({ id }) => id)],
  );
  const players = rows.map((row) => ({
    player: playerView(row),
    createdAt: row.createdAt,
    scoreCount: counts.find(({ id }) => id === row.id)?.count ?? 0,
  }));
  return { total, players };
}
