import { knownTimeZone } from '../../../rules/calendar.ts';
import { useNotation, useShell } from '../../shell/shell.ts';

/** The school's day in few letters, such as "Fri, Jan 18". */
export function useDueDate(): (instant: string) => string {
  const { date } = useNotation();
  // A pupil's old browser may not know a zone that is new.
  const timeZone = knownTimeZone(useShell().policy.value.timeZone) ?? undefined;
  return (instant) => date(instant, { timeZone, weekday: 'short', day: 'numeric', month: 'short' });
}
