import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Avatar, type MeFragment, RegisterDocument } from '../../net/generated/operations.ts';
import { signIn } from '../../net/sign-in.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { ERROR_TEXT } from '../../text/errors.ts';
import { AccountForm, type Credentials } from '../../ui/account-form.ts';
import { Button } from '../../ui/button.tsx';
import { CredentialFields } from '../../ui/credential-fields.tsx';
import { Page } from '../../ui/page.tsx';
import { KeepScores } from './keep-scores.tsx';
import { AVATARS, MagePicker } from './mage-picker.tsx';
import type { MenuPresenter } from './menu-presenter.ts';
import type { MenuPageProps } from './page-props.ts';
import './account.css';

interface AccountScrollProps {
  presenter: MenuPresenter;
  isNew: boolean;
  send: (credentials: Credentials, keepScores: boolean) => Promise<MeFragment>;
  children?: ComponentChildren;
}

function AccountScroll({ presenter, isNew, send, children }: AccountScrollProps): VNode {
  const { player, policy, router, seat } = useShell();
  const { REGISTRATION_CLOSED } = useText(ERROR_TEXT);
  const text = useText(ACCOUNT_TEXT);
  const [form] = useState(() => new AccountForm(router.param('name') ?? seat.name.peek()));
  const otherPath = isNew ? '/sign-in' : '/register';

  function submit(event: Event): void {
    event.preventDefault();
    void form.submit((credentials) => presenter.welcome(send(credentials, form.keepsScoresOf(player.value))));
  }

  // The two forms share one entry of the history, so Back from a battle returns to neither.
  function swap(event: Event): void {
    event.preventDefault();
    router.replace(otherPath, {
      name: form.name.value.trim(),
      play: router.param('play'),
      work: router.param('work'),
      then: router.param('then'),
    });
  }

  return (
    <form class="scroll hanging" onSubmit={submit}>
      <div class="sheet">
        {children}
        <CredentialFields form={form} isNew={isNew} />
        {isNew && <KeepScores form={form} />}
        <div class="account-actions">
          <Button primary type="submit" icon="play" aria-disabled={form.isSending.value}>
            {isNew ? text.register : text.signIn}
          </Button>
          {(isNew || policy.value.registrationOpen) && (
            <a class="link" href={otherPath} onClick={swap}>
              {isNew ? text.haveAccount : text.needAccount}
            </a>
          )}
        </div>
        {!policy.value.registrationOpen && <p class="why-account">{REGISTRATION_CLOSED}</p>}
      </div>
    </form>
  );
}

export function RegisterPage({ presenter, scenery }: MenuPageProps): VNode {
  const { client, seat } = useShell();
  const text = useText(ACCOUNT_TEXT);
  const [avatar, setAvatar] = useState<Avatar>(seat.present.peek()?.avatar ?? AVATARS[0]);
  const send = async (credentials: Credentials, keepScores: boolean): Promise<MeFragment> =>
    (await client.send(RegisterDocument, { ...credentials, avatar, keepScores })).register;
  return (
    <Page title={text.registerTitle} class="register" scenery={scenery}>
      <AccountScroll presenter={presenter} isNew send={send}>
        <MagePicker chosen={avatar} onChoose={setAvatar} />
        <p class="why-account">{text.whyAccount}</p>
      </AccountScroll>
    </Page>
  );
}

export function SignInPage({ presenter, scenery }: MenuPageProps): VNode {
  const { client } = useShell();
  const send = (credentials: Credentials): Promise<MeFragment> => signIn(client, credentials);
  return (
    <Page title={useText(ACCOUNT_TEXT).signIn} class="sign-in" scenery={scenery}>
      <AccountScroll presenter={presenter} isNew={false} send={send} />
    </Page>
  );
}
