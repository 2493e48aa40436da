import { knownTimeZone } from '../../../rules/calendar.ts';
import { useLanguage, useShell } from '../../shell/shell.ts';

/** The school's day in few letters, such as "Fri, Jan 18". */
export function useDueDate(): (instant: string) => string {
  const language = useLanguage();
  // A pupil's old browser may not know a zone that is new.
  const timeZone = knownTimeZone(useShell().policy.value.timeZone) ?? undefined;
  const format = new Intl.DateTimeFormat(language, {
    timeZone,
    weekday: 'short',
    day: 'numeric',
    month: 'short',
  });
  return (instant) => format.format(new Date(instant));
}
