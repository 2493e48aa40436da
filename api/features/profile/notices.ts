import type { EntityManager } from 'typeorm';
import { type Hint, HINTS } from '../../../rules/profile/hints.ts';
import { standingOf } from '../../../rules/profile/standing.ts';
import { SeenNoticeRow } from '../../entities/player.ts';
import type { MutationMarkProfileSeenArgs, Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { readDeeds } from './deeds.ts';

export type Notice = `hint:${string}` | `badge:${string}` | `level:${number}`;

export async function seenNotices(manager: EntityManager, playerId: string): Promise<Set<string>> {
  const rows = await manager.findBy(SeenNoticeRow, { playerId });
  return new Set(rows.map(({ notice }) => notice));
}

async function markSeen(manager: EntityManager, playerId: string, notices: Notice[]): Promise<void> {
  // In one order, so that two tabs cannot wait for each other's rows.
  const rows = [...new Set(notices)].sort().map((notice) => ({ playerId, notice }));
  if (rows.length > 0)
    await manager.createQueryBuilder().insert().into(SeenNoticeRow).values(rows).orIgnore().execute();
}

const noticeOf = (hint: Hint): Notice => `hint:${hint}`;

export async function unseenHints({ db }: Services, player: Player): Promise<Hint[]> {
  const seen = await seenNotices(db.manager, player.id);
  return HINTS.filter((hint) => !seen.has(noticeOf(hint)));
}

export async function markHintsSeen(services: Services, player: Player, hints: Hint[]): Promise<Hint[]> {
  await markSeen(services.db.manager, player.id, hints.map(noticeOf));
  return unseenHints(services, player);
}

/** Takes what was shown, so that whatever another tab has earned meanwhile is still news. */
export async function markProfileSeen(
  { db: { manager } }: Services,
  player: Player,
  shown: MutationMarkProfileSeenArgs,
): Promise<boolean> {
  const { level, badges } = standingOf(await readDeeds(manager, player.id));
  const notices = badges
    .filter(({ id, earned }) => earned && shown.badges.includes(id))
    .map(({ id }): Notice => `badge:${id}`);
  if (shown.level > 1 && shown.level <= level) notices.push(`level:${shown.level}`);
  await markSeen(manager, player.id, notices);
  return true;
}
