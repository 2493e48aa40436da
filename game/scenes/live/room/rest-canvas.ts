import type { RoomContext } from '../room-context.ts';

/**
 * A phone spends most of a game on a still picture, so its canvas sleeps. The function that this gives wakes it for at
 * least so long.
 */
export function restCanvas({ scene, onShutdown }: RoomContext): (forMs: number) => void {
  const { loop } = scene.game;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let awakeUntil = 0;
  onShutdown(() => {
    clearTimeout(timer);
    awakeUntil = Infinity;
    queueMicrotask(() => loop.wake());
  });
  return (forMs) => {
    if (performance.now() + forMs <= awakeUntil) return;
    awakeUntil = performance.now() + forMs;
    clearTimeout(timer);
    timer = setTimeout(() => loop.sleep(), forMs);
    // Waking draws at once, which must wait until the stage has been told everything.
    queueMicrotask(() => loop.wake());
  };
}
