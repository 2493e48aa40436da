import type { ReportPeriod } from '../../../net/generated/admin.ts';
import { useShell } from '../../../shell/shell.ts';

export const PERIODS: ReportPeriod[] = ['THIS_WEEK', 'FOUR_WEEKS', 'TWELVE_WEEKS', 'ALL_TIME'];

/** What every report is asked for. */
export interface Asked {
  classId: string;
  period: ReportPeriod;
}

interface Place {
  view?: 'questions';
  pupil?: string;
  subject?: string;
  period?: ReportPeriod;
}

/** The address holds the report on show, so that Back and reload keep it. Links keep the period. */
export function useReportAddress(): {
  here: Place & Pick<Asked, 'period'>;
  hrefOf: (place: Place) => string;
} {
  const { router } = useShell();
  const period = PERIODS.find((known) => known === router.param('period')) ?? 'TWELVE_WEEKS';
  return {
    here: {
      period,
      view: router.param('view') === 'questions' ? 'questions' : undefined,
      pupil: router.param('pupil') ?? undefined,
      subject: router.param('subject') ?? undefined,
    },
    hrefOf(place) {
      const given = Object.entries({ period, ...place }).filter(([, value]) => value);
      return `${router.path.value}?${new URLSearchParams(given)}`;
    },
  };
}
