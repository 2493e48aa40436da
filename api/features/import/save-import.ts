import { randomUUID } from 'node:crypto';
import { isDraft } from '../../../rules/questions/question.ts';
import { ImportRow } from '../../entities/import.ts';
import { noteView } from '../../formats/shared/notes.ts';
import type { ImportResult } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { removeHidden, withBankLock } from '../content/index.ts';
import type { Plan } from './plan.ts';
import type { Report } from './progress.ts';
import { type Destination, savePlan, SHARED_BANK } from './save-plan.ts';

/**
 * Saves a file as an import that can be undone. Its rows are committed a slice at a time, hidden, and one last change
 * shows them all. One that fails or adds nothing leaves no trace.
 */
export function saveImport(
  { db, clock }: Pick<Services, 'db' | 'clock'>,
  fileName: string,
  plan: Plan,
  report?: Report,
  destination: Destination = SHARED_BANK,
): Promise<ImportResult> {
  report?.('SAVING', 0, 0);
  return withBankLock(db, async (manager) => {
    await removeHidden(manager);
    const id = randomUUID();
    await manager.insert(ImportRow, {
      id,
      ownerId: destination.ownerId,
      fileName,
      format: plan.format,
      importedAt: new Date(clock.now()),
      state: 'SAVING',
    });
    const { rows, playable, subjects, updates } = await savePlan(
      manager,
      plan,
      id,
      report,
      destination,
    ).catch(async (error: unknown) => {
      // If the database is what failed, the next import or clean-up does this.
      await removeHidden(manager).catch(() => undefined);
      throw error;
    });
    const changed = rows.questions.length + rows.phrases.length + updates;
    if (changed === 0) await manager.delete(ImportRow, { id });
    else await manager.update(ImportRow, { id }, { state: 'WHOLE' });
    return {
      id: changed > 0 ? id : null,
      questions: rows.questions.length,
      phrases: rows.phrases.length,
      drafts: rows.questions.filter(isDraft).length,
      repeats: plan.questions.length + plan.phrases.length - changed,
      updates,
      subjects: playable,
      everySubject: subjects,
      skipped: plan.skipped.map(noteView),
      warnings: plan.warnings.map(noteView),
    };
  });
}
