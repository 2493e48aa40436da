import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  type ExportFilter,
  type ExportFormat,
  ExportLossesDocument,
  type ExportLossFragment,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { EXPORT_TEXT } from '../../../text/admin/export.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import './export.css';

/** A few that are left out are shown at once. */
const FEW = 5;

function LossDetails({ loss: { reason, isLeftOut, questions } }: { loss: ExportLossFragment }): VNode {
  const text = useText(EXPORT_TEXT);
  const labels = useText(IMPORT_TEXT);
  const [offset, setOffset] = useState(0);
  return (
    <details open={isLeftOut && questions.length <= FEW}>
      <summary>
        <strong>{text.questions(questions.length)}.</strong> {reason}
      </summary>
      <Table
        label={reason}
        rows={questions.slice(offset, offset + PAGE_SIZE)}
        columns={[
          { header: text.question, cell: (question) => <bdi>{question.text}</bdi> },
          { header: labels.subject, cell: ({ subject }) => <bdi>{subject}</bdi>, class: 'quiet' },
        ]}
      />
      <Pager offset={offset} total={questions.length} onTurn={setOffset} />
    </details>
  );
}

/** A question may have several warnings. */
const countOf = (losses: ExportLossFragment[]): number =>
  new Set(losses.flatMap(({ questions }) => questions.map(({ id }) => id))).size;

/** Which questions a format cannot hold as they are, and why, before the file is asked for. */
export function Losses({ format, filter }: { format: ExportFormat; filter: ExportFilter }): VNode {
  const text = useText(EXPORT_TEXT);
  const locale = useShell().preferences.locale.value;
  const losses = useQuery(ExportLossesDocument, { format, filter, locale }).data?.exportLosses;
  const leftOut = losses?.filter(({ isLeftOut }) => isLeftOut) ?? [];
  const changed = losses?.filter(({ isLeftOut }) => !isLeftOut) ?? [];
  const groups = [
    { title: text.leftOutTitle, own: leftOut },
    { title: text.changedTitle, own: changed },
  ].filter(({ own }) => own.length > 0);
  return (
    <div class="export-losses">
      <p aria-live="polite">{losses ? text.verdict(countOf(leftOut), countOf(changed)) : text.checking}</p>
      {groups.map(({ title, own }) => (
        <section key={title} aria-label={title}>
          <h2>{title}</h2>
          {own.map((loss) => (
            <LossDetails key={`${loss.questions.length} ${loss.reason}`} loss={loss} />
          ))}
        </section>
      ))}
    </div>
  );
}
