import type { DataSource, EntityManager } from 'typeorm';
import { inGroups } from '../in-groups.ts';
import { isOutage } from './outage.ts';
import { runPrepared } from './prepared.ts';

/**
 * The `request (item, place)` that a grouped statement starts with. Its filter drops nothing. It makes the planner
 * expect one row, and so probe indexes where it would scan a table that is still small.
 */
export const REQUESTS = `request AS (
  SELECT item, place::integer FROM jsonb_array_elements($1) WITH ORDINALITY element (item, place)
  WHERE jsonb_typeof(item) = 'object'
)`;

async function rowsOfEach<Row>(manager: EntityManager, text: string, items: object[]): Promise<Row[][]> {
  const rows = await runPrepared<{ place: number; result: Row }>(manager, text, [JSON.stringify(items)]);
  const results = items.map((): Row[] => []);
  for (const { place, result } of rows) results[place - 1]?.push(result);
  return results;
}

/**
 * A statement that requests which come together share, so that a busy server pays once for the round trip and the
 * commit. Each of its rows is a request's `place` and a `result` for it. In a transaction it is run alone.
 */
export function grouped<Item extends object, Result>(
  text: string,
): (manager: EntityManager, item: Item) => Promise<Result[]> {
  const queues = new WeakMap<DataSource, (item: Item) => Promise<Result[]>>();
  const alone = async (manager: EntityManager, item: Item): Promise<Result[]> =>
    (await rowsOfEach<Result>(manager, text, [item])).flat();

  const queueFor = ({ manager }: DataSource): ((item: Item) => Promise<Result[]>) =>
    inGroups(async (items: Item[]) => {
      try {
        return await rowsOfEach<Result>(manager, text, items);
      } catch (error) {
        if (items.length === 1 || isOutage(error)) throw error;
        // One request's fault must not be the others'.
        return items.map((item) => alone(manager, item));
      }
    });

  return (manager, item) => {
    const { dataSource, queryRunner } = manager;
    if (queryRunner) return alone(manager, item);
    const queue = queues.get(dataSource) ?? queueFor(dataSource);
    queues.set(dataSource, queue);
    return queue(item);
  };
}
