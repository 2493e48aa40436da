import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_REASON_LENGTH } from '../../../../rules/accounts/deletion.ts';
import {
  DeclineDeletionDocument,
  DeletionRequestsDocument,
  type DeletionRequestsQuery,
  GrantDeletionDocument,
} from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { DELETIONS_TEXT } from '../../../text/admin/accounts.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { Button } from '../../../ui/button.tsx';
import { Confirm, FormDialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { Link } from '../kit/link.tsx';
import { Table } from '../kit/lists.tsx';
import { useAction } from '../kit/use-action.ts';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import './players.css';

interface Props {
  request: DeletionRequestsQuery['deletionRequests'][number];
  onClose: () => void;
}

function GrantDialog({ request: { playerId, name, markedWorkCount }, onClose }: Props): VNode {
  return (
    <Confirm
      title={`${useText(ADMIN_TEXT).remove}: ${name}`}
      onSubmit={(client) => client.send(GrantDeletionDocument, { playerId })}
      onClose={onClose}
    >
      <p>{useText(DELETIONS_TEXT).grants(name, markedWorkCount)}</p>
    </Confirm>
  );
}

function DeclineDialog({ request: { playerId, name }, onClose }: Props): VNode {
  const text = useText(DELETIONS_TEXT);
  const action = useAction();
  const [reason, setReason] = useState('');
  return (
    <FormDialog
      title={`${text.decline}: ${name}`}
      submitLabel={text.decline}
      action={action}
      fields={['reason']}
      onSubmit={(client) => client.send(DeclineDeletionDocument, { playerId, reason })}
      onClose={onClose}
    >
      <TextField
        label={text.reason}
        rows={3}
        maxLength={MAX_REASON_LENGTH}
        value={reason}
        onInput={setReason}
        error={action.errorAt('reason')}
      />
    </FormDialog>
  );
}

export function DeletionRequests(): VNode {
  const text = { ...useText(ADMIN_TEXT), ...useText(DELETIONS_TEXT) };
  const { date } = useNotation();
  const requests = useQuery(DeletionRequestsDocument, {}).data?.deletionRequests ?? [];
  const { dialog, open, close } = useDialog();
  const opener = (label: string, Dialog: typeof GrantDialog, request: Props['request']): VNode => (
    <Button
      aria-label={`${label}: ${request.name}`}
      onClick={() => open(<Dialog request={request} onClose={close} />)}
    >
      {label}
    </Button>
  );
  return (
    <>
      {requests.length > 0 && (
        <section class="deletion-requests raised">
          <h2>{text.title}</h2>
          <Table
            label={text.title}
            rows={requests}
            columns={[
              {
                header: text.pupil,
                cell: ({ name, schoolId }) => <bdi>{schoolId ? `${name} (${schoolId})` : name}</bdi>,
              },
              { header: text.classes, cell: ({ classNames }) => classNames.join(', ') || '–' },
              { header: text.markedWork, cell: ({ markedWorkCount }) => markedWorkCount },
              { header: text.askedOn, class: 'quiet', cell: ({ askedAt }) => date(askedAt) },
              {
                header: <span class="unseen">{text.actions}</span>,
                cell: (request) => (
                  <div class="row-actions">
                    {opener(text.decline, DeclineDialog, request)}
                    {opener(text.remove, GrantDialog, request)}
                  </div>
                ),
              },
            ]}
          />
        </section>
      )}
      {dialog}
    </>
  );
}

/** For Today, since nothing else tells an admin that a pupil is waiting. */
export function WaitingDeletions(): VNode | null {
  const text = useText(DELETIONS_TEXT);
  const isWanted = useShell().player.value?.role === 'ADMIN';
  const count = useQuery(DeletionRequestsDocument, {}, { isWanted }).data?.deletionRequests.length;
  if (!count) return null;
  return (
    <p>
      <Link class="link" href="/admin/players">
        {text.waiting(count)}
      </Link>
    </p>
  );
}
