import { standingOf } from '../../../rules/profile/standing.ts';
import type { MutationMarkProfileSeenArgs, Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { readDeeds } from './deeds.ts';
import { markSeen, type Notice } from './notices.ts';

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
