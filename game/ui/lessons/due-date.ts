import { useLanguage, useShell } from '../../shell/shell.ts';

/** The school's day in few letters, such as "Fri, Jan 18". */
export function useDueDate(): (instant: string) => string {
  const language = useLanguage();
  const { timeZone } = useShell().policy.value;
  const format = new Intl.DateTimeFormat(language, {
    timeZone,
    weekday: 'short',
    day: 'numeric',
    month: 'short',
  });
  return (instant) => format.format(new Date(instant));
}
