import type { EntityManager } from 'typeorm';
import { SeenNoticeRow } from '../../entities/seen-notice.ts';

export type Notice = `hint:${string}` | `badge:${string}` | `level:${number}`;

export async function seenNotices(manager: EntityManager, playerId: string): Promise<Set<string>> {
  const rows = await manager.findBy(SeenNoticeRow, { playerId });
  return new Set(rows.map(({ notice }) => notice));
}

export async function markSeen(manager: EntityManager, playerId: string, notices: Notice[]): Promise<void> {
  // In one order, so that two tabs cannot wait for each other's rows.
  const rows = [...new Set(notices)].sort().map((notice) => ({ playerId, notice }));
  if (rows.length > 0)
    await manager.createQueryBuilder().insert().into(SeenNoticeRow).values(rows).orIgnore().execute();
}
