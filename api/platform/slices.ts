import { setImmediate, setTimeout } from 'node:timers/promises';

/** In ordinary rows. The embedded database, which runs on the event loop, writes so many in some 30 ms. */
export const SLICE_WEIGHT = 500;
export const ORDINARY_ROW_BYTES = 1_000;
const LONGEST_REST_MS = 50;

/** Leaves other requests half as long as the work since then took. A turn needs several gaps in a row. */
function rest(since: number): Promise<void> {
  const restMs = Math.min((performance.now() - since) / 2, LONGEST_REST_MS);
  return restMs < 1 ? setImmediate() : setTimeout(restMs);
}

export function thenResting<Result>(step: () => Promise<Result>): Promise<Result> {
  const since = performance.now();
  return step().finally(() => rest(since));
}

/** Rests before each step. */
export async function* paced<Step>(steps: Iterable<Step> | AsyncIterable<Step>): AsyncGenerator<Step> {
  let since = performance.now();
  for await (const step of steps) {
    await rest(since);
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

function lengthOfTexts(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null || Buffer.isBuffer(value)) return 0;
  return Object.values(value).reduce<number>((sum, part) => sum + lengthOfTexts(part), 0);
}

/** By the length of its texts, however deep they lie. */
export const weightOfEntry = (entry: object): number => weightOfBytes(lengthOfTexts(entry) + 1);

/** A multiple of three, so that the parts' base64 can be joined. */
const PART_BYTES = 3 * 2 ** 18;

/** A file in parts that are each quick to copy. */
export const partsOf = (bytes: Buffer): Buffer[] =>
  Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, (_, n) =>
    bytes.subarray(n * PART_BYTES, (n + 1) * PART_BYTES),
  );

const AFTER_COPY_MS = 80;

/** Goes between steps that each copy a whole file and cannot be sliced, so that no turn waits for two of them. */
export const restAfterCopy = (): Promise<void> => setTimeout(AFTER_COPY_MS);
