import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { TODAY_TEXT } from '../../../text/admin/today.ts';
import { Link } from '../kit/link.tsx';
import { resultsHref } from '../results/address.ts';
import { useWording } from '../results/use-wording.ts';
import type { Report } from './heat-map.tsx';
import { Bar } from './shades.tsx';
import { useFigures } from './use-figures.ts';

const STAGES = [
  ['done', 'shade right', (percent: number | null) => percent === 100],
  ['started', 'shade weak', (percent: number | null) => percent !== null && percent < 100],
  ['waiting', 'shade poor', (percent: number | null) => percent === null],
] as const;

export function AssignmentBars({
  classId,
  assignments,
}: Pick<Report, 'assignments'> & { classId: string }): VNode {
  const text = useText(REPORTS_TEXT);
  const today = useText(TODAY_TEXT);
  const { day } = useFigures();
  const { mean } = useWording();
  return (
    <ul class="report-cards">
      {assignments.map(({ id, title, dueAt, percents, meanMark }) => (
        <li key={id} class="raised">
          <h3>
            <Link class="link" href={resultsHref(classId, id)}>
              <bdi>{title}</bdi>
            </Link>
          </h3>
          <small>
            {text.due(day(dueAt))}
            {meanMark !== null && (
              <>
                {' '}
                · {today.meanMark} <b>{mean(meanMark)}</b>
              </>
            )}
          </small>
          <ul class="report-bars">
            {STAGES.map(([stage, shade, isAt]) => {
              const count = percents.filter(isAt).length;
              return (
                <li key={stage}>
                  <span>{text.stages[stage]}</span>
                  <Bar share={count / Math.max(1, percents.length)} shade={shade} />
                  <b>{count}</b>
                </li>
              );
            })}
          </ul>
        </li>
      ))}
    </ul>
  );
}
