import { useNotation, useShell, useText } from '../../../shell/shell.ts';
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
  const notation = useNotation();
  const { timeZone } = useShell().policy.value;
  const text = useText(REPORTS_TEXT);
  const decimals = (value: number): string => notation.number(value, { maximumFractionDigits: 1 });
  const percent: Figures['percent'] = (value) =>
    value === null ? NONE : notation.percent(value, { maximumFractionDigits: 0 });
  return {
    percent,
    number: (value) => (value === null ? NONE : decimals(value)),
    seconds: (ms) => (ms === null ? NONE : `${decimals(ms / 1000)}\u00a0s`),
    day: (date) =>
      notation.date(date, {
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
