import type { VNode } from 'preact';
import type { ClassReportQuery } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Link } from '../kit/link.tsx';
import { useReportAddress } from './address.ts';
import { shadeOf } from './shades.tsx';
import { useChartSize } from './use-chart-size.ts';
import { useFigures } from './use-figures.ts';

export type Report = ClassReportQuery['classReport'];

interface Heading {
  name: string;
  href?: string;
  isFlagged?: boolean;
}

// In ems. A letter's width is a generous average, since SVG text cannot clip itself.
const LETTER = 0.6;
const LEAST_CELL = 1.95;
const LEAST_ROW = 1.8;
const MOST_CELL = 5;
const MOST_LETTERS = 19;
const LEAST_TARGET_PX = 24;

const clipped = (name: string, letters: number): string =>
  [...name].length > letters
    ? `${[...name]
        .slice(0, letters - 1)
        .join('')
        .trimEnd()}…`
    : name;

const lettersIn = (headings: Heading[]): number =>
  Math.min(MOST_LETTERS, Math.max(...headings.map(({ name }) => name.length)));

function Label({
  heading,
  letters,
  ...place
}: {
  heading: Heading;
  letters: number;
  transform: string;
  'text-anchor': 'start' | 'end';
}): VNode {
  const { name, href, isFlagged } = heading;
  const label = (
    <text {...place} dy="0.35em" class={isFlagged || !href ? 'strong' : undefined}>
      <title>{name}</title>
      {clipped(name, letters)}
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
  const isAcross = roomBeside(pupils) >= Math.min(10, lettersIn(subjects)) * LETTER;
  const [rows, columns] = isAcross ? [subjects, pupils] : [pupils, subjects];
  const rowLetters = Math.max(8, Math.min(lettersIn(rows), Math.floor(roomBeside(columns) / LETTER) - 1));
  const left = (rowLetters + 1) * LETTER * em;
  const top = (lettersIn(columns) * LETTER + 0.9) * em;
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
            letters={MOST_LETTERS}
            text-anchor="start"
            transform={`translate(${x(column) + cellWidth / 2} ${top - 5}) rotate(-90)`}
          />
        ))}
        {rows.map((heading, row) => (
          <Label
            key={row}
            heading={heading}
            letters={rowLetters}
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
