import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { paced } from '../slices.ts';

/** For work that only filters or counts, which is far lighter than reading or writing rows. */
const RANGE_ROWS = 5_000;

export type Direction = 'ASC' | 'DESC';

async function* narrowings<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  column: string,
  direction: Direction,
): AsyncGenerator<SelectQueryBuilder<Row>> {
  const table = query.expressionMap.mainAlias?.metadata.tableName as string;
  const [past, upTo] = direction === 'ASC' ? ['>', '<='] : ['<', '>='];
  const own = `${query.alias}.${column}`;
  for (let last = direction === 'ASC' ? -(2 ** 31) : 2 ** 31; ;) {
    const [end] = await query
      .createQueryBuilder()
      .select(column, 'value')
      .from(table, 'row')
      .where(`${column} ${past} ${last}`)
      .orderBy(column, direction)
      .offset(RANGE_ROWS - 1)
      .limit(1)
      .getRawMany<{ value: number }>();
    const rest = query.clone().andWhere(`${own} ${past} ${last}`);
    yield end ? rest.andWhere(`${own} ${upTo} ${end.value}`) : rest;
    if (!end) return;
    last = end.value;
  }
}

/**
 * The query, narrowed to one range after another of an indexed serial column. The ranges are cut from the whole table,
 * so none takes long, however few rows the query keeps and whatever the planner believes.
 */
export const rangesOf = <Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  column: string,
  direction: Direction = 'ASC',
): AsyncGenerator<SelectQueryBuilder<Row>> => paced(narrowings(query, column, direction));

export async function countInRanges<Row extends ObjectLiteral>(
  query: SelectQueryBuilder<Row>,
  column: string,
): Promise<number> {
  let total = 0;
  for await (const range of rangesOf(query, column))
    total +=
      (await range.select('CAST(count(*) AS integer)', 'rows').getRawOne<{ rows: number }>())?.rows ?? 0;
  return total;
}
