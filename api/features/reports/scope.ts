import type { Player, QueryClassReportArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { ownClass } from '../classes/own-class.ts';
import { startOfReport } from './weeks.ts';

/** Whose work a report covers, and since when. */
export interface Scope {
  classId: string;
  teacherId: string | null;
  pupils: { id: string; name: string }[];
  since: Date;
}

const collator = new Intl.Collator('ca', { numeric: true });

export const byName = (a: { name: string }, b: { name: string }): number => collator.compare(a.name, b.name);

export async function scopeOf(
  { db: { manager }, clock }: Services,
  caller: Player,
  { classId, period = 'TWELVE_WEEKS' }: QueryClassReportArgs,
): Promise<Scope> {
  const { teacherId } = await ownClass(manager, caller, classId);
  const pupils = await manager.query<Scope['pupils']>(
    'SELECT id, name FROM class_members JOIN players ON id = player_id WHERE class_id = $1',
    [classId],
  );
  return { classId, teacherId, pupils: pupils.sort(byName), since: startOfReport(period, clock.now()) };
}
