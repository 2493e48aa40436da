import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { type ContentChange, ContentMigrationRow } from '../../../entities/content-migration.ts';
import type { ContentRow } from '../../../entities/content-row.ts';
import { type Section, TABLES } from './sections.ts';

type Values = Record<string, unknown>;

/** Through JSON, as the ledger's own values have been. */
export const stillHolds = (row: ContentRow, values: Values): boolean => {
  const current = JSON.parse(JSON.stringify(row)) as Values;
  return Object.entries(values).every(([column, value]) => isDeepStrictEqual(current[column], value));
};

/**
 * Writes seeded rows and remembers what it wrote. A row that no longer holds those values has been edited or
 * deleted by someone, by whatever means, and is left as they want it.
 */
export class Ledger {
  readonly changes: ContentChange[] = [];
  readonly #lastSeeded = new Map<string, Values>();

  constructor(
    private readonly manager: EntityManager,
    history: ContentMigrationRow[],
  ) {
    for (const { section, key, after } of history.flatMap(({ changes }) => changes))
      this.#lastSeeded.set(`${section} ${key}`, after);
  }

  wasSeeded(section: Section, key: string): boolean {
    return this.#lastSeeded.has(`${section} ${key}`);
  }

  async seed(section: Section, entries: ({ key: string } & Values)[]): Promise<void> {
    if (entries.length === 0) return;
    const table = this.manager.getRepository(TABLES[section]);
    const keys = entries.map(({ key }) => key);
    const found = await table.createQueryBuilder('row').where('row.key = ANY(:keys)', { keys }).getMany();
    const rows = new Map(found.map((row) => [row.key, row]));
    const seen = new Set<string>();
    const additions: Values[] = [];
    for (const { key, ...after } of entries) {
      if (seen.has(key)) throw new Error(`Two ${section} have the key "${key}".`);
      seen.add(key);
      const row = rows.get(key);
      const before = this.#lastSeeded.get(`${section} ${key}`) ?? null;
      if (!row && !before) additions.push({ key, ...after });
      else if (row && before && stillHolds(row, before)) await table.update({ key }, after);
      else continue;
      this.#lastSeeded.set(`${section} ${key}`, after);
      this.changes.push({ section, key, before, after });
    }
    // Postgres takes at most 65,535 parameters in a statement.
    while (additions.length > 0) await table.insert(additions.splice(0, 1000));
  }
}

export const readHistory = (manager: EntityManager): Promise<ContentMigrationRow[]> =>
  manager.find(ContentMigrationRow, { order: { sequence: 'ASC' } });
