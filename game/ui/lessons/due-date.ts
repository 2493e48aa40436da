import { useLanguage } from '../../shell/shell.ts';

/** A day in few letters, such as "Fri, Jan 18". */
export function useDueDate(): (instant: string) => string {
  const language = useLanguage();
  const format = new Intl.DateTimeFormat(language, { weekday: 'short', day: 'numeric', month: 'short' });
  return (instant) => format.format(new Date(instant));
}
