import { randomUUID } from 'node:crypto';
import { ImportRow } from '../../entities/import.ts';
import type { ImportResult } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import type { Plan } from './plan.ts';
import type { Report } from './progress.ts';
import { savePlan } from './save-plan.ts';

/** Saves a file as an import that can be undone. One that adds nothing leaves no trace. */
export function saveImport(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  fileName: string,
  plan: Plan,
  report?: Report,
  ownerId: string | null = null,
): Promise<ImportResult> {
  return db.transaction(async (manager) => {
    const id = randomUUID();
    await manager.insert(ImportRow, {
      id,
      ownerId,
      fileName,
      format: plan.format,
      importedAt: new Date(clock.now()),
    });
    const { rows, playable } = await savePlan(manager, plan, () => ({ importId: id }), report, ownerId);
    const added = rows.questions.length + rows.phrases.length;
    if (added === 0) await manager.delete(ImportRow, { id });
    return {
      id: added > 0 ? id : null,
      questions: rows.questions.length,
      phrases: rows.phrases.length,
      drafts: rows.questions.filter(({ missingImage }) => missingImage !== null).length,
      repeats: plan.questions.length + plan.phrases.length - added,
      subjects: playable,
      skipped: plan.skipped,
      warnings: plan.warnings,
    };
  });
}
