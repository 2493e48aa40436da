import { type Calendar, mondayOf } from '../../../rules/calendar.ts';
import { byName } from '../../../rules/lists.ts';
import type { Player, QueryClassReportArgs } from '../../generated/schema.ts';
import type { Services } from '../../platform/services.ts';
import { ownClass } from '../classes/index.ts';
import { schoolCalendar } from '../settings/index.ts';

/** Whose work a report covers, and since when. */
export interface Scope {
  classId: string;
  /** Whose own subjects show whole: the reader's, or for an admin the main teacher's. */
  teacherId: string | null;
  pupils: { id: string; name: string }[];
  since: Date;
  /** An archived class's reports end when it did, and its periods count back from then. */
  until: Date | null;
  calendar: Calendar;
}

const EARLIER_WEEKS = { THIS_WEEK: 0, FOUR_WEEKS: 3, TWELVE_WEEKS: 11 };

export async function scopeOf(
  { db: { manager }, clock }: Services,
  caller: Player,
  { classId, period = 'TWELVE_WEEKS' }: QueryClassReportArgs,
): Promise<Scope> {
  const schoolClass = await ownClass(manager, caller, classId);
  const teacherId = caller.role === 'ADMIN' ? schoolClass.teacherId : caller.id;
  const pupils = await manager.query<Scope['pupils']>(
    'SELECT id, name FROM class_members JOIN players ON id = player_id WHERE class_id = $1',
    [classId],
  );
  const calendar = await schoolCalendar(manager);
  const until = schoolClass.archivedAt;
  const monday = mondayOf(calendar.dayAt(until?.getTime() ?? clock.now()));
  const since = new Date(period === 'ALL_TIME' ? 0 : calendar.startOf(monday - 7 * EARLIER_WEEKS[period]));
  return { classId, teacherId, pupils: pupils.sort(byName), since, until, calendar };
}
