import type { VNode } from 'preact';
import { ClassReportDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Loading } from '../../../ui/loading.tsx';
import { Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import { useWording } from '../results/use-wording.ts';
import type { Asked } from './address.ts';
import { AssignmentBars } from './assignment-bars.tsx';
import { Flags } from './flags.tsx';
import { HeatMap } from './heat-map.tsx';
import { Section } from './section.tsx';
import { ShadeLegend } from './shades.tsx';
import { useFigures } from './use-figures.ts';

export function ClassReport({ asked }: { asked: Asked }): VNode {
  const text = useText(REPORTS_TEXT);
  const figures = useFigures();
  const { mark } = useWording();
  const report = useQuery(ClassReportDocument, asked).data?.classReport;
  if (!report) return <Loading />;
  const { pupils, subjects, assignments } = report;
  const flagged = pupils.filter(({ flags }) => flags.length > 0);
  const byPupil = (
    label: string,
    headers: string[],
    cellsOf: (pupil: (typeof pupils)[number], index: number) => string[],
  ): VNode => (
    <Table
      label={label}
      rows={pupils.map((pupil, index) => [pupil.name, ...cellsOf(pupil, index)])}
      columns={[text.pupil, ...headers].map((header, column) => ({
        header,
        cell: (row: string[]) => row[column],
      }))}
    />
  );
  return (
    <>
      {subjects.length === 0 ? (
        <p role="status">{text.noAnswers}</p>
      ) : (
        <>
          <Section title={text.whoNeedsHelp} exports={{ ...asked, table: 'FLAGS' }}>
            {flagged.length > 0 ? <Flags pupils={flagged} /> : <p>{text.noFlags}</p>}
          </Section>
          <Section
            title={text.bySubject}
            exports={{ ...asked, table: 'HEAT_MAP' }}
            legend={<ShadeLegend />}
            table={byPupil(
              text.bySubject,
              [text.allSubjects, ...subjects.map(({ name }) => name)],
              ({ overall, bySubject }) => [overall, ...bySubject].map(figures.tally),
            )}
          >
            <HeatMap report={report} />
          </Section>
        </>
      )}
      {assignments.length > 0 && (
        <Section
          title={text.assignments}
          exports={{ ...asked, table: 'ASSIGNMENTS' }}
          table={byPupil(
            text.assignments,
            assignments.map(({ title }) => title),
            (_pupil, index) =>
              assignments.map(({ mode, percents, marks }) =>
                mode === 'COUNT' ? figures.percent(percents[index] ?? null) : mark(marks[index] ?? null),
              ),
          )}
        >
          <AssignmentBars classId={asked.classId} assignments={assignments} />
        </Section>
      )}
    </>
  );
}
