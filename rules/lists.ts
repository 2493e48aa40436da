/** Keeps the order of the items, and of each key's first appearance. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** One order for every list of names. Catalan's has Ñ among the Ns, and 2 comes before 10. */
export const compareNames = new Intl.Collator('ca', { numeric: true }).compare;

export const byName = (one: { name: string }, other: { name: string }): number =>
  compareNames(one.name, other.name);
