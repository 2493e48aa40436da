import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_INVITEE_LENGTH } from '../../../../rules/accounts/invitation.ts';
import {
  InvitationsDocument,
  type InvitationsQuery,
  InviteTeacherDocument,
  RevokeInvitationDocument,
} from '../../../net/generated/admin.ts';
import { useNotation, useText } from '../../../shell/shell.ts';
import { INVITATIONS_TEXT } from '../../../text/admin/colleagues.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { FRAME_TEXT } from '../../../text/admin/frame.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { SecretField, TextField } from '../kit/fields.tsx';
import { Table } from '../kit/lists.tsx';
import { AdminPage } from '../kit/page.tsx';
import { useAction } from '../kit/use-action.ts';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import './invitations.css';

type Invitation = InvitationsQuery['invitations'][number];

interface NewLink {
  id: string;
  invitee: string;
  token: string;
  url: string | null;
}

function LinkToSend({ invitee, token, url }: NewLink): VNode {
  const text = useText(INVITATIONS_TEXT);
  const [isCopied, setCopied] = useState(false);
  const link = url ?? `${location.origin}/admin/invitation#${token}`;
  // A browser that refuses the clipboard still leaves the field to copy from.
  const copy = (): void =>
    void navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <div class="invitation-link">
      <SecretField label={text.linkFor(invitee)} secret={link}>
        {text.shownOnce} {!url && <strong>{text.onlyHere}</strong>}
      </SecretField>
      <Button icon="clipboard" onClick={copy}>
        {isCopied ? text.copied : text.copy}
      </Button>
    </div>
  );
}

export function InvitationsPage(): VNode {
  const { date } = useNotation();
  const text = useText(INVITATIONS_TEXT);
  const action = useAction();
  const { dialog, open, close } = useDialog();
  const invitations = useQuery(InvitationsDocument, {}).data?.invitations;
  const [invitee, setInvitee] = useState('');
  // All of this visit's stay on show, so that a whole staff can be invited before any link is sent.
  const [links, setLinks] = useState<NewLink[]>([]);
  const error = action.otherError();

  function invite(event: Event): void {
    event.preventDefault();
    action.run(async (client) => {
      const { inviteTeacher } = await client.send(InviteTeacherDocument, {
        invitee,
        openedAt: location.origin,
      });
      setLinks([{ ...inviteTeacher, invitee }, ...links]);
      setInvitee('');
    });
  }
  const revoke = ({ id, invitee: name }: Invitation): void =>
    open(
      <Confirm
        title={text.revoke}
        submitLabel={text.revoke}
        onSubmit={(client) => client.send(RevokeInvitationDocument, { id })}
        onClose={close}
      >
        <p>{text.sureToRevoke(name)}</p>
      </Confirm>,
    );
  const stateOf = ({ usedBy, isWaiting, expiresAt }: Invitation): string =>
    usedBy !== null ? text.usedBy(usedBy) : isWaiting ? text.waitsUntil(date(expiresAt)) : text.ranOut;

  return (
    <AdminPage>
      <p>{text.about}</p>
      <form class="admin-toolbar" onSubmit={invite}>
        <TextField label={text.invitee} value={invitee} maxLength={MAX_INVITEE_LENGTH} onInput={setInvitee} />
        <Button primary type="submit" disabled={invitee.trim() === ''} aria-disabled={action.isBusy}>
          {text.invite}
        </Button>
      </form>
      {error && <ErrorLine>{error}</ErrorLine>}
      {links
        .filter((link) => invitations?.some(({ id, isWaiting }) => id === link.id && isWaiting))
        .map((link) => (
          <LinkToSend key={link.id} {...link} />
        ))}
      <Table
        label={useText(FRAME_TEXT).pages.invitations}
        rows={invitations}
        columns={[
          { header: text.name, cell: (invitation) => <bdi>{invitation.invitee}</bdi> },
          { header: text.state, cell: stateOf },
          { header: text.created, class: 'quiet', cell: ({ createdAt }) => date(createdAt) },
          {
            header: <span class="unseen">{useText(ADMIN_TEXT).actions}</span>,
            cell: (invitation) =>
              invitation.isWaiting && (
                <div class="row-actions">
                  <Button
                    aria-label={`${text.revoke}: ${invitation.invitee}`}
                    onClick={() => revoke(invitation)}
                  >
                    {text.revoke}
                  </Button>
                </div>
              ),
          },
        ]}
      />
      {dialog}
    </AdminPage>
  );
}
