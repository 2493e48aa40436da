import { type Hint, HINTS } from '../../../rules/profile/hints.ts';
import type { Player } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { markSeen, type Notice, seenNotices } from './notices.ts';

const noticeOf = (hint: Hint): Notice => `hint:${hint}`;

export async function unseenHints({ db }: Services, player: Player): Promise<Hint[]> {
  const seen = await seenNotices(db.manager, player.id);
  return HINTS.filter((hint) => !seen.has(noticeOf(hint)));
}

export async function markHintsSeen(services: Services, player: Player, hints: Hint[]): Promise<Hint[]> {
  await markSeen(services.db.manager, player.id, hints.map(noticeOf));
  return unseenHints(services, player);
}
