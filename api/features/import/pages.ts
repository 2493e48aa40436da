import type { EntityManager, EntityTarget } from 'typeorm';
import type { ImportableRow } from '../../entities/importable.ts';
import type { Condition } from '../content/ownership.ts';
import { slicesOf } from './slices.ts';

/** Reads many rows a part at a time, oldest first. Null in `filter` matches anything. */
export async function* pagesOf<Row extends ImportableRow>(
  manager: EntityManager,
  table: EntityTarget<Row>,
  filter: { [Column in keyof Row]?: Row[Column][] | null },
  condition: Condition,
): AsyncGenerator<Row[]> {
  const listing = manager
    .createQueryBuilder(table, 'row')
    .where(...condition)
    .select('row.id', 'id')
    .orderBy('row.sequence');
  for (const [column, values] of Object.entries<unknown>(filter))
    if (values) listing.andWhere(`row.${column} = ANY(:${column})`, { [column]: values });
  const ids = (await listing.getRawMany<{ id: string }>()).map(({ id }) => id);
  for await (const slice of slicesOf(ids))
    yield manager
      .createQueryBuilder(table, 'row')
      .where('row.id = ANY(:slice)', { slice })
      .orderBy('row.sequence')
      .getMany();
}
