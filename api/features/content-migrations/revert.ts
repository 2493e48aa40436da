import type { DataSource } from 'typeorm';
import { ContentMigrationRow } from '../../entities/content-migration.ts';
import { QuestionRow } from '../../entities/question.ts';
import { whileMigrating } from '../../platform/database/migrate.ts';
import { alignLanguages, deleteSubjects, lockBank } from '../content/index.ts';
import { readHistory, stillHolds } from './ledger.ts';
import { shippedScripts } from './scripts.ts';
import { rowMaker, type Section, TABLES } from './sections.ts';

/**
 * Undoes the last content migration, leaving the rows that were edited since. Null when none is applied.
 * A school's own go first: an upgrade applies the game's after them, and nobody means to revert those.
 */
export function revertContentMigration(db: DataSource): Promise<{ name: string; kept: number } | null> {
  return whileMigrating(db, async (manager) => {
    const history = await readHistory(manager);
    const shipped = new Set((await shippedScripts()).map(({ name }) => name));
    const last = history.findLast(({ name }) => !shipped.has(name)) ?? history.at(-1);
    if (!last) return null;
    await lockBank(manager);
    let kept = 0;
    for (const { section, key, before, after } of last.changes.toReversed()) {
      const table = manager.getRepository(TABLES[section as Section]);
      const row = await table.findOneBy({ key });
      if (!row) continue;
      const isNeeded =
        !before && section === 'subjects' && (await manager.existsBy(QuestionRow, { subjectId: row.id }));
      if (isNeeded || !stillHolds(row, after)) kept++;
      else if (before) await table.update({ key }, (await rowMaker(manager, section as Section))(before));
      else if (section === 'subjects')
        await deleteSubjects(manager, [row.id], 'id IN (SELECT subject_id FROM answers)');
      else await table.delete({ key });
    }
    await alignLanguages(manager);
    await manager.delete(ContentMigrationRow, { name: last.name });
    return { name: last.name, kept };
  });
}
