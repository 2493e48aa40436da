import { computed, effect } from '@preact/signals';
import { PAUSE_POLL_MS } from '../../../rules/lessons/pauses.ts';
import type { Shell } from '../../shell/shell.ts';

const TIMEOUT_MS = 10_000;

/** Asks every few seconds whether the player's classes are paused, while the tab can be seen. */
export function followPause({ lessons, router }: Shell): void {
  const query = computed(() =>
    router.path.value.startsWith('/admin')
      ? ''
      : lessons.all.value.map(({ classId }) => `class=${classId}`).join('&'),
  );
  let isAsking = false;

  async function ask(): Promise<void> {
    const asked = query.peek();
    if (!asked || document.hidden || isAsking) return;
    isAsking = true;
    try {
      const response = await fetch(`/class-pause?${asked}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
      const ms: unknown = await response.json();
      if (typeof ms === 'number' && asked === query.peek()) lessons.pauseFor(ms);
    } catch {
      // The next try is seconds away, and a pause that is known ends by itself.
    } finally {
      isAsking = false;
    }
  }

  document.addEventListener('visibilitychange', () => void ask());
  effect(() => {
    if (!query.value) return lessons.pauseFor(0);
    void ask();
    const timer = setInterval(() => void ask(), PAUSE_POLL_MS);
    return () => clearInterval(timer);
  });
}
