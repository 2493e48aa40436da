import type { Pool } from 'pg';
import type { EntityManager } from 'typeorm';
import { sha256 } from '../ids.ts';

export interface Statement {
  name: string;
  text: string;
  /** As Postgres reads them. */
  values: (string | null)[];
}

type Connection = Pick<Pool, 'query'>;

const names = new Map<string, string>();

function nameOf(text: string): string {
  const name = names.get(text) ?? sha256(text).slice(0, 16);
  names.set(text, name);
  return name;
}

/**
 * Runs a statement that each connection parses and plans only once, in the manager's transaction if it has one.
 * Every text is kept for good, so this is for the few that every battle runs.
 */
export async function runPrepared<Row>(
  manager: EntityManager,
  text: string,
  values: Statement['values'],
): Promise<Row[]> {
  const { queryRunner, dataSource } = manager;
  dataSource.logger.logQuery(text, values, queryRunner);
  const connection = queryRunner
    ? ((await queryRunner.connect()) as Connection)
    : (dataSource.driver as unknown as { master: Connection }).master;
  const { rows } = await connection.query({ name: nameOf(text), text, values });
  return rows as Row[];
}
