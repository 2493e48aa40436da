import { setImmediate } from 'node:timers/promises';

const SLICE = 500;

/** Gives a long list a part at a time, and lets other requests be answered in between. */
export async function* slicesOf<Item>(items: Item[]): AsyncGenerator<Item[]> {
  for (let start = 0; start < items.length; start += SLICE) {
    await setImmediate();
    yield items.slice(start, start + SLICE);
  }
}
