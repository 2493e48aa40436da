import type { VNode } from 'preact';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { useChartSize } from './measuring.ts';
import { useFigures } from './use-figures.ts';

interface WeekChartProps {
  title: string;
  points: { monday: string; value: number | null; isSmallSample: boolean }[];
  /** The axis ends at a multiple of this. */
  step: number;
  smallSampleNote: string;
}

const HEIGHT_EM = 12;

export function WeekChart({ title, points, step, smallSampleNote }: WeekChartProps): VNode {
  const text = useText(REPORTS_TEXT);
  const { day, number } = useFigures();
  const { box, width, em } = useChartSize();
  const known = points.flatMap(({ value, ...point }, index) =>
    value === null ? [] : { ...point, value, index },
  );
  const top = step * Math.max(1, ...known.map(({ value }) => Math.ceil(value / step)));
  const plot = { left: 2.4 * em, right: width - 0.6 * em, top: 1.6 * em, bottom: (HEIGHT_EM - 1.9) * em };
  const weekWidth = (plot.right - plot.left) / points.length;
  const x = (index: number): number => plot.left + (index + 0.5) * weekWidth;
  const y = (value: number): number => plot.bottom - ((plot.bottom - plot.top) * value) / top;
  // Counted back from the last week, which always has its label.
  const hasRoom = (index: number, ems: number): boolean =>
    (points.length - 1 - index) % Math.ceil((ems * em) / weekWidth) === 0;
  // A week without play breaks the line.
  const line = known.map(
    ({ index, value }, at) => `${known[at - 1]?.index === index - 1 ? 'L' : 'M'}${x(index)},${y(value)}`,
  );
  const spoken = known.map(
    ({ monday, value, isSmallSample }) =>
      `${day(monday)}: ${number(value)}${isSmallSample ? ` (${text.smallSample})` : ''}`,
  );
  return (
    <li class="raised">
      <h3>{title}</h3>
      <div class="report-chart week-chart" ref={box}>
        {known.length === 0 ? (
          <p>{text.noData}</p>
        ) : (
          <svg
            role="img"
            aria-label={`${title}. ${spoken.join('; ')}`}
            width="100%"
            height={HEIGHT_EM * em}
            text-anchor="middle"
          >
            {[0, top / 2, top].map((value) => (
              <g key={value}>
                <path class="grid" d={`M${plot.left},${y(value)}H${plot.right}`} />
                <text x={plot.left - 5} y={y(value)} dy="0.35em" text-anchor="end">
                  {number(value)}
                </text>
              </g>
            ))}
            {points.map(
              ({ monday }, index) =>
                hasRoom(index, 6) && (
                  <text key={monday} x={Math.min(x(index), width - 2.7 * em)} y={plot.bottom + 1.4 * em}>
                    {day(monday)}
                  </text>
                ),
            )}
            <path class="line" d={line.join('')} />
            {known.map(({ monday, value, index, isSmallSample }) => (
              <g key={monday} transform={`translate(${x(index)} ${y(value)})`}>
                <circle class={isSmallSample ? 'small' : undefined} r={Math.min(0.36 * em, weekWidth / 2)} />
                {hasRoom(index, 2.3) && (
                  <text class="value" y={-0.7 * em}>
                    {number(value)}
                  </text>
                )}
              </g>
            ))}
          </svg>
        )}
      </div>
      {known.some(({ isSmallSample }) => isSmallSample) && <small class="week-note">{smallSampleNote}</small>}
    </li>
  );
}
