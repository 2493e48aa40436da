// Gives each item of a key to its question, only where there is no doubt whose it is.
import { groupBy } from '../../lists.ts';
import { KEY_OUT_OF_STEP, keyWithoutQuestion, type Notes } from '../notes.ts';
import type { Entry } from './entries.ts';
import { type KeyItem, type KeyList, UNPLACED } from './key-list.ts';

type Numbered = { number: number | null };

/** Parts a list wherever its numbers start again. */
function runsOf<Item extends Numbered>(items: Item[]): Item[][] {
  let run = 0;
  return [
    ...groupBy(
      items.map((item, at) => ({ item, run: at > 0 && item.number === 1 ? ++run : run })),
      (one) => one.run,
    ).values(),
  ].map((own) => own.map(({ item }) => item));
}

type Match = [KeyItem, Entry | undefined];

function byNumber(items: KeyItem[], entries: Entry[]): Match[] {
  const numbered = groupBy(entries, ({ number }) => number);
  return items.map((item) => {
    const [entry, twin] = numbered.get(item.number) ?? [];
    return [item, twin ? undefined : entry];
  });
}

/** Null when the two are numbered so differently that any match would be a guess. */
function matched(key: KeyList, entries: Entry[]): Match[] | null {
  if (key[0]?.number === UNPLACED) return null;
  const numbers = new Set(entries.map(({ number }) => number));
  const [keyRuns, entryRuns] = [runsOf(key), runsOf(entries)];
  if (numbers.size === entries.length && !numbers.has(null) && keyRuns.length === 1)
    return byNumber(key, entries);
  const countsAll =
    key.length === entries.length && new Set(key.map(({ number }) => number)).size === key.length;
  if (countsAll && key.every(({ number }) => number >= 1 && number <= key.length))
    return key.map((item) => [item, entries[item.number - 1]]);
  if (keyRuns.length === entryRuns.length && entries.some(({ number }) => number !== null))
    return keyRuns.flatMap((run, at) => byNumber(run, entryRuns[at] ?? []));
  return null;
}

/** A key answers the questions since the key before it, or those below it if it comes first. */
export function applyKeys(keys: KeyList[], entries: Entry[], notes: Notes): void {
  let [from, covered]: [number, Entry[]] = [0, []];
  for (const [at, key] of keys.entries()) {
    const line = key[0]?.line ?? 0;
    let to = from;
    while ((entries[to]?.line ?? Infinity) < line) to++;
    if (to > from) covered = entries.slice(from, to);
    else if (at === 0) covered = entries;
    from = to;
    const open = covered.filter(({ answers, pairs }) => answers.length === 0 && pairs.length === 0);
    const parts = runsOf(open);
    const hasKeyForEachPart = to === entries.length && parts.length === keys.length - at;
    const matches =
      matched(key, covered) ??
      matched(key, open) ??
      (hasKeyForEachPart ? matched(key, parts[0] ?? []) : null);
    if (!matches) notes.warn(line, KEY_OUT_OF_STEP);
    for (const [item, entry] of matches ?? []) {
      if (!entry) notes.warn(item.line, keyWithoutQuestion(`${item.number}. ${item.answer.text}`));
      entry?.answers.push({ line: item.line, text: item.answer });
      if (entry && item.explanation) entry.explanation ??= item.explanation;
    }
    // Keys for the parts of a test may stand one below another.
    covered = covered.filter(({ answers }) => answers.length === 0);
  }
}
