import { setImmediate } from 'node:timers/promises';
import { Collector } from './collector.ts';
import { MAX_ENTRIES, type ReadOptions } from './reading.ts';
import { TOO_MANY_ENTRIES, unreadable } from './reasons.ts';

const ENTRIES_PER_PAUSE = 100;

/** Counts first, to refuse too many entries before reading any, and pauses often to let players be answered. */
export async function readEntries<Entry>(
  entries: Iterable<Entry>,
  options: ReadOptions,
  read: (entry: Entry, collector: Collector) => void,
): Promise<Collector> {
  const all: Entry[] = [];
  for (const entry of entries) {
    if (all.push(entry) > MAX_ENTRIES) throw unreadable(TOO_MANY_ENTRIES, options);
    if (all.length % ENTRIES_PER_PAUSE === 0) await setImmediate();
  }
  const collector = new Collector(options);
  for (const [index, entry] of all.entries()) {
    read(entry, collector);
    if (index % ENTRIES_PER_PAUSE === 0) await setImmediate();
  }
  return collector;
}
