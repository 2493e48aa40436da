import { batch, computed, effect, type ReadonlySignal, untracked } from '@preact/signals';
import { PAUSE_POLL_MS } from '../../../rules/lessons/pauses.ts';
import { NewsDocument, type NewsQuery, WatchNewsDocument } from '../../net/generated/operations.ts';
import { isWaitingRoom, roomInPath } from '../../shell/addresses.ts';
import type { Shell } from '../../shell/shell.ts';

/** A room has the tab's stream and its own pause, and the workspace is no pupil's. */
const hearsNews = (path: string): boolean => !path.startsWith('/admin') && roomInPath(path) === null;

/** Keeps `lessons` up with an account's classes. One in no class listens too, since a teacher may put them in one. */
export function followNews(
  { client, lessons, router }: Shell,
  accountId: ReadonlySignal<string | null>,
): void {
  const listenerId = computed(() => (hearsNews(router.path.value) ? accountId.value : null));
  effect(() => {
    if (!listenerId.value) return;
    let workStamp = '';
    function onData({ news }: NewsQuery): void {
      batch(() => {
        lessons.pauseFor(news.pauseLeftMs);
        lessons.invitations.value = news.invitations;
      });
      if (news.workStamp === workStamp) return;
      workStamp = news.workStamp;
      // From any other screen, the way back to one reads the lessons anyway.
      if (isWaitingRoom(router.path.peek())) void lessons.refresh();
    }
    const documents = { subscription: WatchNewsDocument, query: NewsDocument, variables: {} };
    const stop = untracked(() =>
      client.watch({ ...documents, onData, pollMs: PAUSE_POLL_MS, isBackground: true }),
    );
    return () => {
      stop();
      lessons.forgetNews();
    };
  });
}
