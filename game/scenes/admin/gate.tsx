import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SetUpAdminDocument } from '../../net/generated/admin.ts';
import type { MeFragment } from '../../net/generated/operations.ts';
import { signIn } from '../../net/sign-in.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { FRAME_TEXT } from '../../text/admin/frame.ts';
import { AccountForm, type Credentials } from '../../ui/account-form.ts';
import { Button } from '../../ui/button.tsx';
import { CredentialFields } from '../../ui/credential-fields.tsx';
import { ErrorLine } from '../../ui/field.tsx';

interface CredentialsFormProps {
  isNew: boolean;
  send: (credentials: Credentials) => Promise<MeFragment>;
}

function CredentialsForm({ isNew, send }: CredentialsFormProps): VNode {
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
