import type { AdminCounts } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';

const TABLES: (keyof AdminCounts)[] = ['questions', 'subjects', 'phrases', 'monsters', 'players', 'scores'];

export async function readCounts({ db }: Services): Promise<AdminCounts> {
  const columns = TABLES.map((table) => `(SELECT count(*)::integer FROM ${table}) AS ${table}`);
  const [counts] = await db.query<[AdminCounts]>(`SELECT ${columns.join(', ')}`);
  return counts;
}
