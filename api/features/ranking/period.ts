import type { EntityManager } from 'typeorm';
import { mondayOf } from '../../../rules/calendar.ts';
import type { Period } from '../../generated/schema.ts';
import { schoolCalendar } from '../settings/index.ts';

export const ALL_TIME = new Date(0);

/** In the school's time zone. */
export async function startOf(manager: EntityManager, period: Period, now: number): Promise<Date> {
  if (period === 'ALL_TIME') return ALL_TIME;
  const calendar = await schoolCalendar(manager);
  const today = calendar.dayAt(now);
  return new Date(calendar.startOf(period === 'TODAY' ? today : mondayOf(today)));
}
