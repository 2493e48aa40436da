import type { VNode } from 'preact';
import type { ClassReportQuery } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Link } from '../kit/link.tsx';
import { useReportAddress } from './address.ts';
import { shortened, useChartSize, widthOf } from './measuring.ts';
import { shadeOf } from './shades.tsx';
import { useFigures } from './use-figures.ts';

export type Report = ClassReportQuery['classReport'];

interface Heading {
  name: string;
  href?: string;
  isFlagged?: boolean;
}

// In ems.
const LEAST_CELL = 1.95;
const LEAST_ROW = 1.8;
const MOST_CELL = 5;
const LEAST_LABEL = 6;
const MOST_LABEL = 11.5;
const LABEL_GAP = 0.9;
const LEAST_TARGET_PX = 24;

const widest = (headings: Heading[]): number =>
  Math.min(MOST_LABEL, Math.max(...headings.map(({ name }) => widthOf(name))));

function Label({
  heading,
  room,
  ...place
}: {
  heading: Heading;
  room: number;
  transform: string;
  'text-anchor': 'start' | 'end';
}): VNode {
  const { name, href, isFlagged } = heading;
  const label = (
    <text {...place} dy="0.35em" class={isFlagged || !href ? 'strong' : undefined}>
      <title>{name}</title>
      {shortened(name, room)}
    </text>
  );
  return href ? <Link href={href}>{label}</Link> : label;
}

/** Pupils go across where they fit, which shows a whole class without scrolling, and down otherwise. */
export function HeatMap({ report }: { report: Report }): VNode {
  const text = useText(REPORTS_TEXT);
  const figures = useFigures();
  const { hrefOf } = useReportAddress();
  const { box, width, em } = useChartSize();
  const pupils: Heading[] = [
    { name: text.views.class },
    ...report.pupils.map(({ id, name, flags }) => ({
      name,
      href: hrefOf({ pupil: id }),
      isFlagged: flags.length > 0,
    })),
  ];
  const subjects: Heading[] = [
    { name: text.allSubjects },
    ...report.subjects.map(({ id, name }) => ({ name, href: hrefOf({ view: 'questions', subject: id }) })),
  ];
  const tallies = [
    [report.overall, ...report.subjects.map(({ tally }) => tally)],
    ...report.pupils.map(({ overall, bySubject }) => [overall, ...bySubject]),
  ];

  const roomBeside = (columns: Heading[]): number => width / em - columns.length * LEAST_CELL;
  const isAcross = roomBeside(pupils) >= Math.min(LEAST_LABEL, widest(subjects));
  const [rows, columns] = isAcross ? [subjects, pupils] : [pupils, subjects];
  const rowRoom = Math.min(widest(rows), Math.max(LEAST_LABEL, roomBeside(columns) - LABEL_GAP));
  const left = (rowRoom + LABEL_GAP) * em;
  const top = (widest(columns) + LABEL_GAP) * em;
  const cellWidth = Math.max(LEAST_CELL * em, Math.min(MOST_CELL * em, (width - left) / columns.length));
  const cellHeight = Math.max(LEAST_TARGET_PX, LEAST_ROW * em);
  // The totals stand a little apart.
  const x = (column: number): number => left + column * cellWidth - (column === 0 ? 3 : 0);
  const y = (row: number): number => top + row * cellHeight + (row === 0 ? 0 : 3);

  return (
    <div class="report-chart heat-map" ref={box}>
      <svg
        role="group"
        aria-label={text.bySubject}
        width={Math.floor(x(columns.length))}
        height={y(rows.length)}
      >
        {columns.map((heading, column) => (
          <Label
            key={column}
            heading={heading}
            room={MOST_LABEL}
            text-anchor="start"
            transform={`translate(${x(column) + cellWidth / 2} ${top - 5}) rotate(-90)`}
          />
        ))}
        {rows.map((heading, row) => (
          <Label
            key={row}
            heading={heading}
            room={rowRoom}
            text-anchor="end"
            transform={`translate(${left - 8} ${y(row) + cellHeight / 2})`}
          />
        ))}
        <g aria-hidden="true" text-anchor="middle">
          {tallies.map((own, pupil) =>
            own.map((tally, subject) => {
              const [row, column] = isAcross ? [subject, pupil] : [pupil, subject];
              return (
                <g key={subject} class={shadeOf(tally)} transform={`translate(${x(column)} ${y(row)})`}>
                  <title>{`${pupils[pupil]?.name} · ${subjects[subject]?.name}: ${figures.tally(tally)}`}</title>
                  <rect x="1" y="1" width={cellWidth - 2} height={cellHeight - 2} rx="4" />
                  <text x={cellWidth / 2} y={cellHeight / 2} dy="0.35em">
                    {figures.number(tally.percent)}
                  </text>
                </g>
              );
            }),
          )}
        </g>
      </svg>
    </div>
  );
}
