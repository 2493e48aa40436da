import type { EntityManager, EntityTarget, SelectQueryBuilder } from 'typeorm';
import type { ImportableRow } from '../../entities/import.ts';
import { type Direction, rangesOf } from '../../platform/database/ranges.ts';
import { amongIds } from '../../platform/database/rows.ts';
import { ORDINARY_ROW_BYTES, paced, slicesOf } from '../../platform/slices.ts';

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

interface Weighed {
  id: string;
  sequence: number;
  weight: number;
}

const weighed = (query: Rows, direction: Direction): Promise<Weighed[]> =>
  query
    .select('id')
    .addSelect('sequence')
    .addSelect(weightOfRow(query), 'weight')
    .orderBy('sequence', direction)
    .getRawMany();

async function* idsOf(rows: Weighed[]): AsyncGenerator<string[]> {
  for await (const slice of slicesOf(rows, ({ weight }) => weight)) yield slice.map(({ id }) => id);
}

/** The ids of a query's rows, in slices. `ASC` is oldest first. */
export async function* idSlices(query: Rows, direction: Direction = 'ASC'): AsyncGenerator<string[]> {
  for await (const range of rangesOf(query, 'sequence', direction))
    yield* idsOf(await weighed(range, direction));
}

/** The query, narrowed to one slice after another of a request's ids, which may be thousands. */
export async function* among<Row extends ImportableRow>(
  query: Rows<Row>,
  ids: string[],
): AsyncGenerator<Rows<Row>> {
  for await (const slice of slicesOf(new Set(ids))) yield query.clone().andWhere(...amongIds(slice));
}

/** Those of the ids that the query finds, in slices, oldest first. */
export async function* listedSlices(query: Rows, ids: string[]): AsyncGenerator<string[]> {
  const rows: Weighed[] = [];
  for await (const part of among(query, ids)) rows.push(...(await weighed(part, 'ASC')));
  yield* idsOf(rows.sort((one, other) => one.sequence - other.sequence));
}

export async function* rowSlices<Row extends ImportableRow>(query: Rows<Row>): AsyncGenerator<Row[]> {
  for await (const ids of idSlices(query)) yield withIds(query, ids).orderBy('content.sequence').getMany();
}

async function* halved(manager: EntityManager, ids: string[]): AsyncGenerator<string[]> {
  const tooMany = `SELECT 1 FROM unnest($1::uuid[]) id, LATERAL (SELECT FROM memories WHERE question_id = id OFFSET 0) memory
    OFFSET ${MEMORIES_AT_ONCE} LIMIT 1`;
  if (ids.length === 1 || (await manager.query<unknown[]>(tooMany, [ids])).length === 0) yield ids;
  else
    for (const half of [ids.slice(0, ids.length >> 1), ids.slice(ids.length >> 1)])
      yield* halved(manager, half);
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
