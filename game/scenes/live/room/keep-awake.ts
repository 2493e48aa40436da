/** Keeps the screen on until the function that it gives is called. Browsers allow it only over HTTPS, and may refuse. */
export function keepAwake(): () => void {
  const running = new AbortController();
  const { signal } = running;
  async function hold(): Promise<void> {
    if (document.hidden || !('wakeLock' in navigator)) return;
    const lock = await navigator.wakeLock.request('screen').catch(() => null);
    if (signal.aborted) await lock?.release();
    else signal.addEventListener('abort', () => void lock?.release());
  }
  // A tab loses its lock whenever it is hidden.
  document.addEventListener('visibilitychange', () => void hold(), { signal });
  void hold();
  return () => running.abort();
}
