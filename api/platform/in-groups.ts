export const LARGEST_GROUP = 64;
/** A group that takes longer, as one that waits for a lock does, no longer holds back the next. */
const PATIENCE_MS = 25;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result | Promise<Result>): void;
  reject(error: unknown): void;
}

/**
 * Gives `work` all the items that came while its last group was under way, and each caller the result in their
 * item's place. An item never joins a group that has begun, so it sees all that was done before it came.
 */
export function inGroups<Item, Result>(
  work: (items: Item[]) => Promise<(Result | Promise<Result>)[]>,
): (item: Item) => Promise<Result> {
  const waiting: Waiting<Item, Result>[] = [];
  let isBusy = false;

  async function settle(group: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await work(group.map(({ item }) => item));
      results.forEach((result, place) => group[place]?.resolve(result));
    } catch (error) {
      for (const caller of group) caller.reject(error);
    }
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0)
      await new Promise<void>((next) => {
        const timer = setTimeout(next, PATIENCE_MS);
        void settle(waiting.splice(0, LARGEST_GROUP)).then(() => {
          clearTimeout(timer);
          next();
        });
      });
    isBusy = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      // After the other sockets that are ready have been read.
      if (!isBusy) setImmediate(() => void drain());
      isBusy = true;
    });
}
