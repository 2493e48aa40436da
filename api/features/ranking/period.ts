import type { Period } from '../../generated/schema.ts';

/** In the server's time zone, which is the school's. */
export function startOf(period: Period, now: number): Date {
  if (period === 'ALL_TIME') return new Date(0);
  const today = new Date(now);
  const daysBack = period === 'THIS_WEEK' ? (today.getDay() + 6) % 7 : 0;
  return new Date(today.getFullYear(), today.getMonth(), today.getDate() - daysBack);
}
