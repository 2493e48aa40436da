export interface Sink {
  /** There is something new to show. */
  wake(): void;
  fail(error: Error): void;
}

/**
 * A stream of snapshots, which starts with one. Each is made when the reader is ready for it, so a slow reader skips some
 * and nothing piles up. `start` gives the function that stops it.
 */
export function latest<Snapshot>(
  start: (sink: Sink) => () => void,
  snapshot: () => Snapshot | Promise<Snapshot>,
): AsyncIterableIterator<Snapshot> {
  let [isStale, isDone] = [true, false];
  let failure: Error | undefined;
  let waiting: (() => void) | undefined;
  const wake = (): void => {
    isStale = true;
    waiting?.();
  };
  const stop = start({
    wake,
    fail(error) {
      failure = error;
      wake();
    },
  });
  const end = (): IteratorReturnResult<undefined> => {
    if (!isDone) stop();
    isDone = true;
    wake();
    return { done: true, value: undefined };
  };
  return {
    async next() {
      if (!isStale && !isDone) await new Promise<void>((resume) => (waiting = resume));
      if (isDone) return end();
      isStale = false;
      try {
        if (failure) throw failure;
        return { done: false, value: await snapshot() };
      } catch (error) {
        end();
        throw error;
      }
    },
    return: () => Promise.resolve(end()),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
