import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import type { Report } from './heat-map.tsx';
import { Bar } from './shades.tsx';
import { useFigures } from './use-figures.ts';

const STAGES = [
  ['done', 'shade right', (percent: number | null) => percent === 100],
  ['started', 'shade weak', (percent: number | null) => percent !== null && percent < 100],
  ['waiting', 'shade poor', (percent: number | null) => percent === null],
] as const;

export function AssignmentBars({ assignments }: Pick<Report, 'assignments'>): VNode {
  const text = useText(REPORTS_TEXT);
  const { day } = useFigures();
  return (
    <ul class="report-cards">
      {assignments.map(({ id, title, dueAt, percents }) => (
        <li key={id} class="raised">
          <h3>{title}</h3>
          <small>{text.due(day(dueAt))}</small>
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
