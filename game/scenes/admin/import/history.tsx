import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ImportsDocument, type ImportsQuery, UndoImportDocument } from '../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { IMPORT_TEXT } from '../../../text/admin/import.ts';
import { Button } from '../../../ui/button.tsx';
import { useBank } from '../content/use-bank.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { PAGE_SIZE, Pager, Table } from '../kit/lists.tsx';
import { useQuery } from '../kit/use-query.ts';

type Entry = ImportsQuery['imports']['imports'][number];

export function History({ onUndo }: { onUndo: () => void }): VNode | null {
  const text = useText(IMPORT_TEXT);
  const { actions } = useText(ADMIN_TEXT);
  const { ownedBy } = useText(BANK_TEXT);
  const { isAdmin } = useBank();
  const { date } = useNotation();
  const [offset, setOffset] = useState(0);
  const [doomed, setDoomed] = useState<Entry | null>(null);
  const { data, reload } = useQuery(ImportsDocument, { first: PAGE_SIZE, offset });
  if (!data?.imports.total) return null;
  const contentsOf = ({ questions, phrases }: Entry): string =>
    [(questions > 0 || phrases === 0) && text.questions(questions), phrases > 0 && text.phrases(phrases)]
      .filter(Boolean)
      .join(', ');
  return (
    <section>
      <h3>{text.history}</h3>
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
          { header: text.contents, cell: contentsOf },
          {
            header: <span class="unseen">{actions}</span>,
            cell: (entry) => (
              <div class="row-actions">
                <Button icon="undo" onClick={() => setDoomed(entry)}>
                  {text.undo}
                </Button>
              </div>
            ),
          },
        ]}
      />
      <Pager offset={offset} total={data.imports.total} onTurn={setOffset} />
      {doomed && (
        <Confirm
          title={text.undoTitle}
          submitLabel={text.undo}
          onClose={() => setDoomed(null)}
          onSubmit={async (client) => {
            await client.send(UndoImportDocument, { id: doomed.id });
            reload();
            onUndo();
          }}
        >
          <p>{text.undoWarning(doomed.fileName, contentsOf(doomed))}</p>
        </Confirm>
      )}
    </section>
  );
}
