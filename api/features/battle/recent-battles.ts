import { LRUCache } from 'lru-cache';
import type { DataSource } from 'typeorm';
import type { Shortlist } from '../../../rules/battle/shortlist.ts';
import type { Monster } from '../../../rules/battle/state.ts';
import type { CheckedBattle } from './read-battle.ts';

/** More than play at once in a large school. */
const KEPT = 2_500;

export interface RecentBattle extends CheckedBattle {
  shortlist?: Shortlist;
}

/** Most battles have the same monsters, which take more memory than the rest of one. */
const lineups = new LRUCache<string, Monster[]>({ max: 16 });

function withSharedLineup(battle: RecentBattle): RecentBattle {
  const key = JSON.stringify(battle.state.lineup);
  const lineup = lineups.get(key) ?? battle.state.lineup;
  lineups.set(key, lineup);
  return { ...battle, state: { ...battle.state, lineup } };
}

/** By player, the battle as this process last saw it. It is a guess that saves a read, and never the record. */
const caches = new WeakMap<DataSource, LRUCache<string, RecentBattle>>();

export const recall = (db: DataSource, playerId: string): RecentBattle | undefined =>
  caches.get(db)?.get(playerId);

/** Call it once the battle is committed. One with no version is forgotten, since no write could prove it current. */
export function remember(db: DataSource, battle: RecentBattle): void {
  const cache = caches.get(db) ?? new LRUCache({ max: KEPT });
  caches.set(db, cache);
  const { row, state, version } = battle;
  if (!version || state.outcome !== 'PLAYING') return void cache.delete(row.playerId);
  const isShared = cache.peek(row.playerId)?.state.lineup === state.lineup;
  cache.set(row.playerId, isShared ? battle : withSharedLineup(battle));
}
