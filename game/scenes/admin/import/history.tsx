import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ImportsDocument } from '../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { REVIEW_TEXT } from '../../../text/admin/review.ts';
import { useBank } from '../content/use-bank.ts';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';
import { contentsOf, UndoButton } from '../review/undo-button.tsx';

export function History(): VNode | null {
  const text = useText(IMPORT_TEXT);
  const counted = useText(REVIEW_TEXT);
  const { actions } = useText(ADMIN_TEXT);
  const { ownedBy } = useText(BANK_TEXT);
  const { isAdmin } = useBank();
  const { date } = useNotation();
  const [offset, setOffset] = useState(0);
  const { data } = useQuery(ImportsDocument, { first: PAGE_SIZE, offset });
  if (!data?.imports.total) return null;
  return (
    <section class="admin-form">
      <h2>{text.history}</h2>
      <Table
        label={text.history}
        rows={data.imports.imports}
        columns={[
          {
            header: text.file,
            cell: ({ fileName, importedAt, ownerName }) => (
              <>
                <bdi>{fileName}</bdi>
                <p class="admin-note">{date(importedAt, { dateStyle: 'medium', timeStyle: 'short' })}</p>
                {isAdmin && ownerName !== null && <p class="admin-note">{ownedBy(ownerName)}</p>}
              </>
            ),
          },
          { header: text.contents, cell: (entry) => contentsOf(entry, counted) },
          {
            header: <span class="unseen">{actions}</span>,
            cell: (entry) => (
              <div class="row-actions">
                <UndoButton key={entry.id} saved={entry} />
              </div>
            ),
          },
        ]}
      />
      <Pager offset={offset} total={data.imports.total} onTurn={setOffset} />
    </section>
  );
}
