import type { RoomContext } from '../room-context.ts';

/** Long enough for a figure to make its entrance. */
const REDRAW_MS = 2_000;

/**
 * A phone spends most of a game on a still picture, so its canvas sleeps. The function that this gives wakes it for at
 * least so long.
 */
export function restCanvas({ scene, onShutdown }: RoomContext): (forMs: number) => void {
  const { loop, textures } = scene.game;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let awakeUntil = 0;

  function wake(forMs: number): void {
    if (performance.now() + forMs <= awakeUntil) return;
    awakeUntil = performance.now() + forMs;
    clearTimeout(timer);
    if (forMs < Infinity) timer = setTimeout(() => loop.sleep(), forMs);
    // Waking draws at once, which must wait until the stage has been told everything.
    queueMicrotask(() => loop.wake());
  }

  // A picture may come late over a school's network, and a hidden tab draws nothing.
  const redraw = (): void => wake(REDRAW_MS);
  textures.on('addtexture', redraw);
  document.addEventListener('visibilitychange', redraw);
  onShutdown(() => {
    textures.off('addtexture', redraw);
    document.removeEventListener('visibilitychange', redraw);
    wake(Infinity);
  });
  return wake;
}
