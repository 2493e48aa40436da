import { applyContentMigrations } from '../features/content-migrations/index.ts';
import { type Plan, saveImport } from '../features/import/index.ts';
import type { Config } from '../platform/config.ts';
import { systemClock } from '../platform/services.ts';
import { report } from './report.ts';

export const saveAndReport = (
  config: Config,
  fileName: string,
  plan: Plan,
  inFreePlay: boolean,
  describe: (outcome: string) => string,
): Promise<void> =>
  report(config, async (db) => {
    const services = { db, clock: systemClock };
    // On a new database, the first start would otherwise seed a second subject of the same name.
    await applyContentMigrations(services, config.contentDir);
    const saved = await saveImport(services, fileName, plan, undefined, { ownerId: null, inFreePlay });
    const { questions, drafts, phrases, repeats, updates } = saved;
    return describe(
      `Added questions: ${questions} (drafts: ${drafts}). Added phrases: ${phrases}. Repeats: ${repeats}.` +
        (updates > 0 ? ` Updated questions: ${updates}.` : ''),
    );
  });
