import type { VNode } from 'preact';
import { PupilReportDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Loading } from '../../../ui/loading.tsx';
import { Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import type { Asked } from './address.ts';
import { Flags } from './flags.tsx';
import { Section } from './section.tsx';
import { Bar, shadeOf } from './shades.tsx';
import { useFigures } from './use-figures.ts';
import { WeekChart } from './week-chart.tsx';

export function PupilReport({ asked }: { asked: Asked & { pupilId: string } }): VNode {
  const text = useText(REPORTS_TEXT);
  const figures = useFigures();
  const report = useQuery(PupilReportDocument, asked).data?.pupilReport;
  if (!report) return <Loading />;
  const { name, flags, subjects, weeks } = report;
  return (
    <Section
      title={`${name} · ${text.overTheWeeks}`}
      exports={{ ...asked, table: 'PUPIL' }}
      table={
        <Table
          label={text.overTheWeeks}
          rows={weeks}
          columns={[
            { header: text.week, cell: ({ monday }) => figures.day(monday) },
            { header: text.accuracy, cell: ({ tally }) => figures.tally(tally) },
            { header: text.time, cell: ({ medianMs }) => figures.seconds(medianMs) },
            { header: text.typing, cell: ({ wordsPerMinute }) => figures.number(wordsPerMinute) },
            {
              header: text.phrases,
              cell: ({ phrases, isSmallTypingSample }) =>
                phrases > 0 && isSmallTypingSample ? `${phrases} (${text.smallSample})` : phrases,
            },
          ]}
        />
      }
    >
      {flags.length > 0 && <Flags pupils={[{ name, flags }]} />}
      <ul class="report-cards">
        <WeekChart
          title={text.accuracy}
          step={100}
          smallSampleNote={text.fewAnswers}
          points={weeks.map(({ monday, tally }) => ({
            monday,
            value: tally.percent,
            isSmallSample: tally.isSmallSample,
          }))}
        />
        <WeekChart
          title={text.time}
          step={10}
          smallSampleNote={text.fewAnswers}
          points={weeks.map(({ monday, tally, medianMs }) => ({
            monday,
            value: medianMs && medianMs / 1000,
            isSmallSample: tally.isSmallSample,
          }))}
        />
        <WeekChart
          title={text.typing}
          step={20}
          smallSampleNote={text.fewPhrases}
          points={weeks.map(({ monday, wordsPerMinute, isSmallTypingSample }) => ({
            monday,
            value: wordsPerMinute && Math.round(wordsPerMinute),
            isSmallSample: isSmallTypingSample,
          }))}
        />
        {subjects.length > 0 && (
          <li class="raised report-wide">
            <h3>{text.bySubject}</h3>
            <ul class="report-bars">
              {subjects.map(({ id, name: subject, tally }) => (
                <li key={id}>
                  <span>{subject}</span>
                  <Bar share={tally.right / tally.answers} shade={shadeOf(tally)} />
                  <span>{figures.tally(tally)}</span>
                </li>
              ))}
            </ul>
          </li>
        )}
      </ul>
    </Section>
  );
}
