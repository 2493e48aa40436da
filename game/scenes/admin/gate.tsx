import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  AcceptInvitationDocument,
  IsInvitedDocument,
  RegisterAsTeacherDocument,
  SetUpAdminDocument,
} from '../../net/generated/admin.ts';
import type { MeFragment } from '../../net/generated/operations.ts';
import { signIn } from '../../net/sign-in.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { INVITATIONS_TEXT } from '../../text/admin/colleagues.ts';
import { FRAME_TEXT } from '../../text/admin/frame.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { AccountForm, type Credentials } from '../../ui/account-form.ts';
import { Button } from '../../ui/button.tsx';
import { CredentialFields } from '../../ui/credential-fields.tsx';
import { ErrorLine } from '../../ui/field.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Link } from './kit/link.tsx';

interface CredentialsFormProps {
  isNew: boolean;
  send: (credentials: Credentials) => Promise<MeFragment>;
  /** Follows the button that sends it. */
  children?: ComponentChildren;
}

function CredentialsForm({ isNew, send, children }: CredentialsFormProps): VNode {
  const { seat } = useShell();
  const text = useText(ACCOUNT_TEXT);
  const [form] = useState(() => new AccountForm(''));
  function submit(event: Event): void {
    event.preventDefault();
    void form.submit((credentials) => seat.change(send(credentials)));
  }
  return (
    <form class="admin-form" onSubmit={submit}>
      <CredentialFields form={form} isNew={isNew} />
      <div class="button-row">
        <Button primary type="submit" aria-disabled={form.isSending.value}>
          {isNew ? text.register : text.signIn}
        </Button>
        {children}
      </div>
    </form>
  );
}

export function SignIn(): VNode {
  const { client } = useShell();
  const text = useText(FRAME_TEXT);
  return (
    <>
      <p>{text.signInFirst}</p>
      <CredentialsForm isNew={false} send={(typed) => signIn(client, typed)} />
      <p class="admin-note">{text.noAdminYet}</p>
    </>
  );
}

/** Where the link that the server prints leads. Its token is the part after the #. */
export function SetUp(): VNode {
  const { client, router } = useShell();
  async function send(typed: Credentials): Promise<MeFragment> {
    const { setUpAdmin } = await client.send(SetUpAdminDocument, {
      ...typed,
      token: location.hash.slice(1),
    });
    router.replace('/admin');
    return setUpAdmin;
  }
  return (
    <>
      <p>{useText(FRAME_TEXT).setUp}</p>
      <CredentialsForm isNew send={send} />
    </>
  );
}

/** Where an invitation leads. Its token is the part after the #. */
export function Invitation(): VNode {
  const { client, router, problem } = useShell();
  const text = { ...useText(ACCOUNT_TEXT), ...useText(INVITATIONS_TEXT) };
  const { INVITATION_SPENT } = useText(ERROR_TEXT);
  const [token, setToken] = useState(location.hash.slice(1));
  const [isInvited, setInvited] = useState<boolean | null>(null);
  const [isNew, setNew] = useState(true);
  // Opening another link in this tab loads no page.
  useEffect(() => {
    const follow = (): void => setToken(location.hash.slice(1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  useEffect(() => {
    client.send(IsInvitedDocument, { token }).then(
      (reply) => setInvited(reply.isInvited),
      (error: unknown) => (problem.value = error),
    );
  }, [token]);

  async function send(typed: Credentials): Promise<MeFragment> {
    const document = isNew ? RegisterAsTeacherDocument : AcceptInvitationDocument;
    const { teacher } = await client.send(document, { ...typed, token });
    router.replace('/admin');
    return teacher;
  }
  if (isInvited === null) return <Loading />;
  if (!isInvited)
    return (
      <>
        <ErrorLine>{INVITATION_SPENT}</ErrorLine>
        <Link class="link" href="/admin">
          {text.staffSignIn}
        </Link>
      </>
    );
  return (
    <>
      <p>{isNew ? text.chooseName : text.useOwn}</p>
      <CredentialsForm isNew={isNew} send={send}>
        <Button onClick={() => setNew(!isNew)}>{isNew ? text.haveAccount : text.needAccount}</Button>
      </CredentialsForm>
    </>
  );
}

export function Refusal(): VNode {
  const { seat, player, problem } = useShell();
  const text = useText(FRAME_TEXT);
  const signOut = (): void => void seat.signOut().catch((error: unknown) => (problem.value = error));
  return (
    <>
      <ErrorLine>{text.notAdmin(player.value?.name ?? '')}</ErrorLine>
      <div class="button-row">
        <Button icon="sign-out" onClick={signOut}>
          {text.otherAccount}
        </Button>
      </div>
    </>
  );
}
