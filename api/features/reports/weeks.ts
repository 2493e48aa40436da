import type { ReportPeriod } from '../../generated/schema.ts';
import { startOf } from '../ranking/period.ts';

const WEEKS = { THIS_WEEK: 1, FOUR_WEEKS: 4, TWELVE_WEEKS: 12 };

/** By the calendar, since a week in which the clocks change is not 168 hours long. */
export function mondayOf(time: number, weeksLater = 0): Date {
  const monday = startOf('THIS_WEEK', time);
  return new Date(monday.getFullYear(), monday.getMonth(), monday.getDate() + 7 * weeksLater);
}

export const startOfReport = (period: ReportPeriod, now: number): Date =>
  period === 'ALL_TIME' ? new Date(0) : mondayOf(now, 1 - WEEKS[period]);

/** YYYY-MM-DD in the server's time zone, which is the school's. */
export const dayOf = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');

export function mondaysBetween(from: number, to: number): string[] {
  const mondays: string[] = [];
  while (mondayOf(from, mondays.length).getTime() <= to) mondays.push(dayOf(mondayOf(from, mondays.length)));
  return mondays;
}
