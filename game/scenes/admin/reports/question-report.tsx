import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { QuestionReportDocument } from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { useShell, useText } from '../../../shell/shell.ts';
import { REPORTS_TEXT } from '../../../text/admin/reports.ts';
import { Loading } from '../../../ui/loading.tsx';
import { Select } from '../../../ui/select.tsx';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import { editingAddress } from '../questions/address.ts';
import { type Asked, useReportAddress } from './address.ts';
import { QuestionCard } from './question-card.tsx';
import { Section } from './section.tsx';
import { useFigures } from './use-figures.ts';

export function QuestionReport({ asked }: { asked: Asked }): VNode {
  const { router } = useShell();
  const text = useText(REPORTS_TEXT);
  const figures = useFigures();
  const { here, hrefOf } = useReportAddress();
  const filter = { ...asked, subjectId: here.subject };
  // A page holds only for the filter that it was turned under.
  const [page, setPage] = useState({ of: '', offset: 0 });
  const offset = page.of === hrefOf(here) ? page.offset : 0;
  const { data } = useQuery(QuestionReportDocument, { ...filter, first: PAGE_SIZE, offset });
  if (!data) return <Loading />;
  const { total, subjects, questions } = data.questionReport;
  return (
    <Section
      title={text.firstAttempts}
      exports={{ ...filter, table: 'QUESTIONS' }}
      legend={
        <Select
          label={text.subject}
          options={['', ...subjects.map(({ id }) => id)]}
          names={{ '': text.allSubjects, ...Object.fromEntries(subjects.map(({ id, name }) => [id, name])) }}
          value={here.subject ?? ''}
          onChoose={(subject) => router.replace(hrefOf({ ...here, subject }))}
        />
      }
      table={
        total > 0 && (
          <Table
            label={text.firstAttempts}
            rows={questions}
            columns={[
              {
                header: text.question,
                cell: (row) => (
                  <>
                    <RichText text={row.formattedText} />
                    {row.hasSuspectKey && ` (${text.checkKey})`}
                  </>
                ),
              },
              { header: text.subject, cell: (row) => row.subject },
              { header: text.firstAttempt, cell: (row) => figures.tally(row.firstAttempts) },
              { header: text.meanShare, cell: (row) => figures.percent(row.meanPercent) },
              { header: text.time, cell: (row) => figures.seconds(row.medianMs) },
            ]}
          />
        )
      }
    >
      {total === 0 ? (
        <p role="status">{text.noFirstAttempts}</p>
      ) : (
        <ul class="report-cards report-questions">
          {questions.map((summary) => (
            <QuestionCard
              key={summary.id}
              summary={summary}
              onEdit={() => summary.question && router.go(editingAddress(summary.question))}
            />
          ))}
        </ul>
      )}
      <Pager offset={offset} total={total} onTurn={(to) => setPage({ of: hrefOf(here), offset: to })} />
    </Section>
  );
}
