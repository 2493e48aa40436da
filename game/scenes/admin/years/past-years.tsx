import type { VNode } from 'preact';
import { EndedYearsDocument, EraseLeaversDocument } from '../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { YEARS_TEXT } from '../../../text/admin/years.ts';
import { Button } from '../../../ui/button.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { Table } from '../kit/lists.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';

export function PastYears(): VNode | null {
  const text = { ...useText(ADMIN_TEXT), ...useText(YEARS_TEXT) };
  const { date } = useNotation();
  const years = useQuery(EndedYearsDocument, {}).data?.endedYears;
  const { dialog, open, close } = useDialog();
  const erase = (year: string, count: number): void =>
    open(
      <Confirm
        title={text.erase}
        onSubmit={(client) => client.send(EraseLeaversDocument, { year })}
        onClose={close}
      >
        <p>{text.erases(year, count)}</p>
      </Confirm>,
    );
  if (!years?.length) return null;
  return (
    <section class="year-section">
      <h2>{text.pastYears}</h2>
      <Table
        label={text.pastYears}
        rows={years}
        columns={[
          { header: text.pastYear, cell: ({ name }) => <bdi>{name}</bdi> },
          { header: text.endedOn, class: 'quiet', cell: ({ endedAt }) => date(endedAt) },
          { header: text.archived, cell: ({ classCount }) => classCount },
          { header: text.storedLeavers, cell: ({ leaverCount }) => leaverCount },
          {
            header: <span class="unseen">{text.actions}</span>,
            cell: ({ name, leaverCount }) =>
              leaverCount > 0 && (
                <div class="row-actions">
                  <Button aria-label={`${text.erase}: ${name}`} onClick={() => erase(name, leaverCount)}>
                    {text.erase}
                  </Button>
                </div>
              ),
          },
        ]}
      />
      {dialog}
    </section>
  );
}
