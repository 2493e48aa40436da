/**
 * Calls `listener` at every key, click and tap, before whatever they do, until the returned function is called.
 * A held key and the second half of a double click are part of the press that came before.
 */
export function onAnyInput(listener: () => void): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('keydown', ({ repeat }) => repeat || listener(), options);
  addEventListener('click', ({ detail }) => detail > 1 || listener(), options);
  return () => listening.abort();
}

/** A wait that the player can cut short. */
export function skippablePause(durationMs: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, durationMs);
    const stopListening = onAnyInput(end);
    function end(): void {
      clearTimeout(timer);
      stopListening();
      resolve();
    }
  });
}

/** Jumps the page's own animations to their end. Transitions, loops and what follows the scrolling go on. */
export function finishAnimations(): void {
  for (const animation of document.getAnimations()) {
    const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
    if (ends && !(animation instanceof CSSTransition)) animation.finish();
  }
}
