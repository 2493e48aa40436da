import { isDeepStrictEqual } from 'node:util';
import type { EntityManager } from 'typeorm';
import { type ContentChange, ContentMigrationRow } from '../../entities/content-migration.ts';
import type { ContentRow } from '../../entities/content-row.ts';
import { LATER_COLUMNS, rowMaker, type Section, TABLES, type Values } from './sections.ts';

/** Through JSON, as the ledger's own values have been. */
export const stillHolds = (row: ContentRow, values: Values): boolean => {
  const current = { ...LATER_COLUMNS, ...(JSON.parse(JSON.stringify(row)) as Values) } as Values;
  return Object.entries({ ...LATER_COLUMNS, ...values }).every(([column, value]) =>
    isDeepStrictEqual(current[column], value),
  );
};

/**
 * Writes seeded rows and remembers what it wrote. A row that no longer holds those values has been edited or
 * deleted by someone, by whatever means, and is left as they want it.
 */
export class Ledger {
  readonly #changes: ContentChange[] = [];
  readonly #inThisMigration = new Map<string, Values>();
  readonly #lastSeeded = new Map<string, Values>();
  #isFilledIn = false;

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
    const toRow = await rowMaker(this.manager, section);
    const additions: Values[] = [];
    for (const { key, ...after } of entries) {
      const twin = this.#inThisMigration.get(`${section} ${key}`);
      if (twin && !isDeepStrictEqual(twin, after)) throw new Error(`Two ${section} have the key "${key}".`);
      if (twin) continue;
      this.#inThisMigration.set(`${section} ${key}`, after);
      const row = rows.get(key);
      const before = this.#lastSeeded.get(`${section} ${key}`) ?? null;
      if (!row && !before) additions.push(toRow({ key, ...after }));
      else if (row && before && stillHolds(row, before)) await table.update({ key }, toRow(after));
      else continue;
      this.#lastSeeded.set(`${section} ${key}`, after);
      this.#changes.push({ section, key, before, after });
    }
    // Postgres takes at most 65,535 parameters in a statement.
    while (additions.length > 0) await table.insert(additions.splice(0, 1000));
  }

  /** Makes this migration count as applied, even if nothing that it lists is written. */
  countAsFilledIn(): void {
    this.#isFilledIn = true;
  }

  /** Remembers rows that an import has added, each with its id for a key. It may have found none to add. */
  adopt(section: Section, rows: { id: string }[], untracked: string[] = []): void {
    this.countAsFilledIn();
    for (const { id, ...values } of rows) {
      const after = Object.fromEntries(Object.entries(values).filter(([name]) => !untracked.includes(name)));
      this.#changes.push({ section, key: id, before: null, after });
    }
  }

  /** Ends a migration and gives what it changed; null if it listed nothing at all. */
  endMigration(): ContentChange[] | null {
    const isBlank = this.#inThisMigration.size === 0 && !this.#isFilledIn;
    this.#inThisMigration.clear();
    this.#isFilledIn = false;
    return isBlank ? null : this.#changes.splice(0);
  }
}

export const readHistory = (manager: EntityManager): Promise<ContentMigrationRow[]> =>
  manager.find(ContentMigrationRow, { order: { sequence: 'ASC' } });
