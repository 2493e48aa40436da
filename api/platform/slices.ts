import { setImmediate, setTimeout } from 'node:timers/promises';

/** In ordinary rows. The embedded database, which runs on the event loop, writes so many in some 30 ms. */
export const SLICE_WEIGHT = 500;
export const ORDINARY_ROW_BYTES = 1_000;
const LONGEST_REST_MS = 50;

/** Before each step, leaves other requests half as long as the last one took. A turn needs several gaps in a row. */
export async function* paced<Step>(steps: Iterable<Step> | AsyncIterable<Step>): AsyncGenerator<Step> {
  let since = performance.now();
  for await (const step of steps) {
    const restMs = Math.min((performance.now() - since) / 2, LONGEST_REST_MS);
    await (restMs < 1 ? setImmediate() : setTimeout(restMs));
    since = performance.now();
    yield step;
  }
}

function* cut<Item>(items: Iterable<Item>, weigh: (item: Item) => number): Generator<Item[]> {
  let slice: Item[] = [];
  let room = SLICE_WEIGHT;
  for (const item of items) {
    const weight = weigh(item);
    if (weight > room && slice.length > 0) {
      yield slice;
      [slice, room] = [[], SLICE_WEIGHT];
    }
    slice.push(item);
    room -= weight;
  }
  if (slice.length > 0) yield slice;
}

/**
 * How all bulk work is done: a slice at a time, with other requests answered in between. `weigh` says how many
 * ordinary rows an item is worth. A slice that writes commits by itself, since a transaction holds up turns too.
 */
export const slicesOf = <Item>(
  items: Iterable<Item>,
  weigh: (item: Item) => number = () => 1,
): AsyncGenerator<Item[]> => paced(cut(items, weigh));

export const weightOfBytes = (bytes: number): number => Math.ceil(bytes / ORDINARY_ROW_BYTES);
