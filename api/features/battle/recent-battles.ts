import { LRUCache } from 'lru-cache';
import type { DataSource } from 'typeorm';
import type { Shortlist } from '../../../rules/learning/shortlist.ts';
import type { StoredBattle } from './read-battle.ts';

/** More than play at once in a large school. */
const KEPT = 2_500;

export interface RecentBattle extends StoredBattle {
  shortlist?: Shortlist;
}

const caches = new WeakMap<DataSource, LRUCache<string, RecentBattle>>();

/** By player, the battle as this process last saw it. It is a guess that saves a read, and never the record. */
export function recentBattles(db: DataSource): LRUCache<string, RecentBattle> {
  const cache = caches.get(db) ?? new LRUCache({ max: KEPT });
  caches.set(db, cache);
  return cache;
}
