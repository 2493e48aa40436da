import { LRUCache } from 'lru-cache';
import type { DataSource } from 'typeorm';
import type { Shortlist } from '../../../rules/learning/shortlist.ts';
import type { StoredBattle } from './read-battle.ts';

/** More than play at once in a large school. */
const KEPT = 2_500;

export interface RecentBattle extends StoredBattle {
  shortlist?: Shortlist;
}

/** By player, the battle as this process last saw it. It is a guess that saves a read, and never the record. */
const caches = new WeakMap<DataSource, LRUCache<string, RecentBattle>>();

export const recall = (db: DataSource, playerId: string): RecentBattle | undefined =>
  caches.get(db)?.get(playerId);

/** Call it once the battle is committed. One with no version is forgotten, since no write could prove it current. */
export function remember(db: DataSource, battle: RecentBattle): void {
  const cache = caches.get(db) ?? new LRUCache({ max: KEPT });
  caches.set(db, cache);
  if (battle.version && battle.state.outcome === 'PLAYING') cache.set(battle.row.playerId, battle);
  else cache.delete(battle.row.playerId);
}
