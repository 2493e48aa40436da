import { Calendar, knownTimeZone } from '../../../rules/calendar.ts';
import { useNotation, useShell } from '../../shell/shell.ts';

export const END_OF_DAY = '23:59';

const DAY = { weekday: 'short', day: 'numeric', month: 'short' } as const;

type Wording = (instant: string) => string;

/** A pupil's old browser may not know a zone that is new, and then has its own. */
const useTimeZone = (): string | undefined => knownTimeZone(useShell().policy.value.timeZone) ?? undefined;

/** The school's day in few letters, such as "Fri, Jan 18". */
export function useDay(): Wording {
  const [{ date }, timeZone] = [useNotation(), useTimeZone()];
  return (instant) => date(instant, { timeZone, ...DAY });
}

/** The school's day and time, such as "Fri 18 Jan, 09:00". */
export function useDayAndTime(): Wording {
  const [{ date }, timeZone] = [useNotation(), useTimeZone()];
  return (instant) => date(instant, { timeZone, ...DAY, hour: 'numeric', minute: '2-digit' });
}

/** With its time, unless the work is on time all that day. */
export function useDueDate(): Wording {
  const [day, dayAndTime, timeZone] = [useDay(), useDayAndTime(), useTimeZone()];
  if (!timeZone) return dayAndTime;
  const calendar = new Calendar(timeZone);
  return (instant) => (calendar.timeAt(Date.parse(instant)) === END_OF_DAY ? day : dayAndTime)(instant);
}
