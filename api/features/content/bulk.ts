import type { EntityManager, EntityTarget, SelectQueryBuilder } from 'typeorm';
import type { ImportableRow } from '../../entities/importable.ts';
import { type Direction, rangesOf } from '../../platform/database/ranges.ts';
import { ORDINARY_ROW_BYTES, paced, slicesOf } from '../../platform/slices.ts';
import { amongIds } from './editing/rows.ts';

const MEMORIES_AT_ONCE = 1_000;

/** A query on subjects, questions or phrases. */
export type Rows<Row extends ImportableRow = ImportableRow> = SelectQueryBuilder<Row>;

export const rowsOf = <Row extends ImportableRow>(
  manager: EntityManager,
  table: EntityTarget<Row>,
  ...where: [sql: string, parameters?: object]
): Rows<Row> => manager.createQueryBuilder(table, 'content').where(`(${where[0]})`, where[1]);

/** Other rows of a query's table. */
export const withIds = <Row extends ImportableRow>(query: Rows<Row>, ids: string[]): Rows<Row> =>
  query.clone().where(...amongIds(ids));

/** SQL that unpacks no long value. */
function weightOfRow({ expressionMap }: Rows): string {
  const sizes = (expressionMap.mainAlias?.metadata.columns ?? []).flatMap(({ type, databaseName }) => {
    const measure = type === 'text' ? 'octet_length' : type === 'jsonb' ? 'pg_column_size' : null;
    return measure ? `coalesce(${measure}(${databaseName}), 0)` : [];
  });
  return `1 + (${sizes.join(' + ')}) / ${ORDINARY_ROW_BYTES}`;
}

/** The ids of a query's rows in slices, for one that has some thousands at most, as a request's list of ids has. */
export async function* listedSlices(query: Rows, direction: Direction = 'ASC'): AsyncGenerator<string[]> {
  const rows = await query
    .clone()
    .select('content.id', 'id')
    .addSelect(weightOfRow(query), 'weight')
    .orderBy('content.sequence', direction)
    .getRawMany<{ id: string; weight: number }>();
  for await (const slice of slicesOf(rows, ({ weight }) => weight)) yield slice.map(({ id }) => id);
}

/** The same for any query. `ASC` is oldest first. */
export async function* idSlices(query: Rows, direction: Direction = 'ASC'): AsyncGenerator<string[]> {
  for await (const range of rangesOf(query, 'sequence', direction)) yield* listedSlices(range, direction);
}

export async function* rowSlices<Row extends ImportableRow>(query: Rows<Row>): AsyncGenerator<Row[]> {
  for await (const ids of idSlices(query)) yield withIds(query, ids).orderBy('content.sequence').getMany();
}

async function* halved(manager: EntityManager, ids: string[]): AsyncGenerator<string[]> {
  const tooMany = `SELECT 1 FROM unnest($1::uuid[]) id, LATERAL (SELECT FROM memories WHERE question_id = id OFFSET 0) memory
    OFFSET ${MEMORIES_AT_ONCE} LIMIT 1`;
  if (ids.length === 1 || (await manager.query<unknown[]>(tooMany, [ids])).length === 0) return yield ids;
  yield* halved(manager, ids.slice(0, ids.length >> 1));
  yield* halved(manager, ids.slice(ids.length >> 1));
}

/** Moving or deleting a question does the same to every player's memory of it, so well-played ones go fewer at a time. */
export async function* byMemories(
  manager: EntityManager,
  slices: AsyncIterable<string[]>,
): AsyncGenerator<string[]> {
  for await (const ids of slices) yield* paced(halved(manager, ids));
}

/** Deletes those of each slice that still meet the condition, and counts them. */
export async function deleteSlices(
  manager: EntityManager,
  table: EntityTarget<ImportableRow>,
  slices: AsyncIterable<string[]>,
  ...condition: [sql: string, parameters?: object]
): Promise<number> {
  let deleted = 0;
  for await (const ids of slices) {
    const { affected } = await manager
      .createQueryBuilder()
      .delete()
      .from(table)
      .where(...amongIds(ids))
      .andWhere(`(${condition[0]})`, condition[1])
      .execute();
    deleted += affected ?? 0;
  }
  return deleted;
}
