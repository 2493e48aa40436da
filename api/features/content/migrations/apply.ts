import { fileURLToPath } from 'node:url';
import { ContentMigrationRow } from '../../../entities/content-migration.ts';
import { whileMigrating } from '../../../platform/database/migrate.ts';
import { causeOf, OperatorError } from '../../../platform/operator-error.ts';
import type { Services } from '../../../platform/services.ts';
import { Ledger, readHistory } from './ledger.ts';
import { pathBeside } from './paths.ts';
import { findScripts, runScript } from './scripts.ts';
import { seedFile } from './seed-file.ts';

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
    const names: string[] = [];
    for (const script of pending) {
      const seed = (file: string): Promise<void> =>
        seedFile(manager, ledger, pathBeside(fileURLToPath(script.url), file)).catch((error: unknown) => {
          throw new Error(`${file}: ${causeOf(error)}`);
        });
      await runScript(script, { seed }).catch((error: unknown) => {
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
    return names;
  });
}
