import { LONGEST_FRAME_MS } from '../../../stage/stage.ts';
import type { RoomContext } from '../room-context.ts';

/** Long enough for a figure to make its entrance. */
const REDRAW_MS = 2_000;

/**
 * A phone spends most of a game on a still picture, so its canvas sleeps. The function that this gives wakes it for at
 * least so long. That is in the stage's own time, or a hidden tab or a slow phone would freeze in the middle of an act.
 */
export function restCanvas({ scene, onShutdown }: RoomContext): (forMs: number) => void {
  const { events, loop, textures } = scene.game;
  let awakeMs = REDRAW_MS;

  function wake(forMs: number): void {
    awakeMs = Math.max(awakeMs, forMs);
    // Waking draws at once, which must wait until the stage has been told everything.
    queueMicrotask(() => loop.wake());
  }

  function spend(_: number, elapsedMs: number): void {
    awakeMs -= Math.min(elapsedMs, LONGEST_FRAME_MS);
    if (awakeMs <= 0) loop.sleep();
  }

  // A picture may come late over a school's network, and a hidden tab may lose what was drawn.
  const redraw = (): void => wake(REDRAW_MS);
  events.on('poststep', spend);
  textures.on('addtexture', redraw);
  document.addEventListener('visibilitychange', redraw);
  onShutdown(() => {
    events.off('poststep', spend);
    textures.off('addtexture', redraw);
    document.removeEventListener('visibilitychange', redraw);
    wake(Infinity);
  });
  return wake;
}
