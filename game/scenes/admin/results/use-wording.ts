import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';

interface Wording {
  /** With the decimals that the export has. */
  mark: (mark: number | null) => string;
  mean: (mark: number | null) => string;
  /** From 0 to 1. */
  share: (share: number | null) => string;
  moment: (instant: string) => string;
}

const NONE = '–';

export function useWording(): Wording {
  const { number, percent, date } = useNotation();
  const { timeZone } = useShell().policy.value;
  const { noMark } = useText(RESULTS_TEXT);
  const decimals = (value: number, most: number): string =>
    number(value, { minimumFractionDigits: 1, maximumFractionDigits: most });
  return {
    mark: (mark) => (mark === null ? noMark : decimals(mark, 2)),
    mean: (mark) => (mark === null ? NONE : decimals(mark, 1)),
    share: (share) => (share === null ? NONE : percent(100 * share, { maximumFractionDigits: 0 })),
    moment: (instant) =>
      date(instant, { timeZone, day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' }),
  };
}
