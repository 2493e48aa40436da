import { useShell, useText } from '../../../shell/shell.ts';
import type { TallyFragment } from '../../../net/generated/admin.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';

const NONE = '–';

interface Figures {
  number: (value: number | null) => string;
  percent: (value: number | null) => string;
  seconds: (ms: number | null) => string;
  /** Of an instant, or of a YYYY-MM-DD. */
  day: (date: string) => string;
  /** In full, for tables and screen readers. */
  tally: (tally: TallyFragment) => string;
}

/** Writes figures in the interface's language. */
export function useFigures(): Figures {
  const locale = useShell().preferences.locale.value;
  const { timeZone } = useShell().policy.value;
  const text = useText(REPORTS_TEXT);
  const decimals = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  const shares = new Intl.NumberFormat(locale, { style: 'percent' });
  const percent: Figures['percent'] = (value) => (value === null ? NONE : shares.format(value / 100));
  return {
    percent,
    number: (value) => (value === null ? NONE : decimals.format(value)),
    seconds: (ms) => (ms === null ? NONE : `${decimals.format(ms / 1000)}\u00a0s`),
    day: (date) =>
      new Date(date).toLocaleDateString(locale, {
        timeZone: date.includes('T') ? timeZone : 'UTC',
        day: 'numeric',
        month: 'short',
      }),
    tally: ({ answers, right, percent: share, isSmallSample }) =>
      answers === 0
        ? NONE
        : `${percent(share)} (${text.rightOf(right, answers)}${isSmallSample ? `; ${text.smallSample.toLowerCase()}` : ''})`,
  };
}
