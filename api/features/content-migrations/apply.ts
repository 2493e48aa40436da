import { fileURLToPath } from 'node:url';
import { ContentMigrationRow } from '../../entities/content-migration.ts';
import { whileMigrating } from '../../platform/database/migrate.ts';
import { causeOf, OperatorError } from '../../platform/operator-error.ts';
import type { Services } from '../../platform/services.ts';
import { alignLanguages, lockBank } from '../content/index.ts';
import { readDataFile } from './data-file.ts';
import { importFile } from './import-file.ts';
import { Ledger, readHistory } from './ledger.ts';
import { pathBeside } from './paths.ts';
import { type Content, findScripts, runScript } from './scripts.ts';
import { seedFile } from './seed-file.ts';
import { stillWanted } from './top-up.ts';

/** Applies the pending content migrations, all or none, and returns their names. */
export async function applyContentMigrations(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  contentDir: string | null,
): Promise<string[]> {
  const scripts = await findScripts(contentDir);
  return whileMigrating(db, async (manager) => {
    const history = await readHistory(manager);
    const ledger = new Ledger(manager, history);
    const pending = scripts.filter(({ name }) => !history.some((applied) => applied.name === name));
    if (pending.length === 0) return [];
    await lockBank(manager);
    const names: string[] = [];
    // Data files share pictures, and converting one is slow.
    const imageIds = new Map<string, string>();
    for (const script of pending) {
      const withFile = (file: string, work: (path: string) => Promise<void>): Promise<void> =>
        work(pathBeside(fileURLToPath(script.url), file)).catch((error: unknown) => {
          throw new Error(`${file}: ${causeOf(error)}`);
        });
      const content: Content = {
        seed: (file) =>
          withFile(file, async (path) => seedFile(manager, ledger, path, await readDataFile(path), imageIds)),
        topUp: (file) =>
          withFile(file, async (path) => {
            const data = await readDataFile(path);
            if (data.questions.length > 0) ledger.countAsFilledIn();
            await seedFile(manager, ledger, path, await stillWanted(manager, data), imageIds);
          }),
        import: (file, options) => withFile(file, (path) => importFile(manager, ledger, path, options)),
      };
      await runScript(script, content).catch((error: unknown) => {
        throw new OperatorError(`The content migration ${script.name} changed nothing. ${causeOf(error)}`);
      });
      const changes = ledger.endMigration();
      // A new migration stays pending until it is filled in, however often the server starts meanwhile.
      if (!changes) continue;
      names.push(script.name);
      await manager.save(ContentMigrationRow, {
        name: script.name,
        appliedAt: new Date(clock.now()),
        changes,
      });
    }
    await alignLanguages(manager);
    return names;
  });
}
