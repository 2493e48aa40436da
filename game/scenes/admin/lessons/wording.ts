import { knownTimeZone } from '../../../../rules/calendar.ts';
import type { SetWorkFragment } from '../../../net/generated/admin.ts';
import { useNotation, useShell } from '../../../shell/shell.ts';
import type { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';

/** What a pupil's progress counts. */
export const countedBy = (
  { game, mode }: Pick<SetWorkFragment, 'game' | 'mode'>,
  text: (typeof ASSIGNMENTS_TEXT)['en'],
): string => (mode === 'ONCE_EACH' ? text.answered : text.goals[game]);

/** The school's day and time, such as "Fri 18 Jan, 09:00". */
export function useDayAndTime(): (instant: string) => string {
  const { date } = useNotation();
  const timeZone = knownTimeZone(useShell().policy.value.timeZone) ?? undefined;
  return (instant) =>
    date(instant, {
      timeZone,
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      hour: 'numeric',
      minute: '2-digit',
    });
}
