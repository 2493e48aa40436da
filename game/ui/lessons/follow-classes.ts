// The two things that a pupil's game keeps asking about its classes. The server answers a whole school from one query.
import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { PAUSE_POLL_MS } from '../../../rules/lessons/pauses.ts';
import { isWaitingRoom } from '../../shell/addresses.ts';
import type { Shell } from '../../shell/shell.ts';

const TIMEOUT_MS = 10_000;
const WORK_POLL_MS = 5_000;

/** Empty on a screen that does not ask, and for a player with no class. */
const classQuery = ({ lessons, router }: Shell, asksAt: (path: string) => boolean): ReadonlySignal<string> =>
  computed(() =>
    asksAt(router.path.value) ? lessons.all.value.map(({ classId }) => `class=${classId}`).join('&') : '',
  );

/** Asks while there is a query and the tab can be seen. */
function poll(
  path: string,
  query: ReadonlySignal<string>,
  everyMs: number,
  onReply: (reply: unknown) => void,
): void {
  let isAsking = false;

  async function ask(): Promise<void> {
    const asked = query.peek();
    if (!asked || document.hidden || isAsking) return;
    isAsking = true;
    try {
      const response = await fetch(`${path}?${asked}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
      const reply: unknown = await response.json();
      if (asked === query.peek()) onReply(reply);
    } catch {
      // The next try is seconds away, and a pause that is known ends by itself.
    } finally {
      isAsking = false;
    }
  }

  document.addEventListener('visibilitychange', () => void ask());
  effect(() => {
    if (!query.value) return;
    void ask();
    const timer = setInterval(() => void ask(), everyMs);
    return () => clearInterval(timer);
  });
}

export function followPause(shell: Shell): void {
  const query = classQuery(shell, (path) => !path.startsWith('/admin'));
  query.subscribe((asked) => asked || shell.lessons.pauseFor(0));
  poll('/class-pause', query, PAUSE_POLL_MS, (ms) => typeof ms === 'number' && shell.lessons.pauseFor(ms));
}

/** The lessons are read again only when the stamp of the classes' work has changed. */
export function followWork(shell: Shell): void {
  let known: string | undefined;
  poll('/class-work', classQuery(shell, isWaitingRoom), WORK_POLL_MS, (stamp) => {
    if (typeof stamp !== 'string' || stamp === known) return;
    known = stamp;
    void shell.lessons.refresh();
  });
}
