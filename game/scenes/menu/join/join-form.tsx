import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useShell, useText } from '../../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../../text/account.ts';
import { JOIN_TEXT } from '../../../text/join.ts';
import { Button } from '../../../ui/button.tsx';
import { CredentialFields } from '../../../ui/credential-fields.tsx';
import { Field, useErrorText } from '../../../ui/field.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { KeepScores } from '../keep-scores.tsx';
import type { MenuPageProps } from '../page-props.ts';
import { JoinPresenter } from './join-presenter.ts';
import './join.css';

function CodeField({ join }: { join: JoinPresenter }): VNode {
  const text = useText(JOIN_TEXT);
  const describe = useErrorText();
  const input = useRef<HTMLInputElement>(null);
  const error = join.error.value;
  const className = join.className.value;
  useLayoutEffect(() => {
    if (error) input.current?.focus();
  }, [error]);
  return (
    <Field
      label={text.code}
      error={error ? describe(error) : null}
      note={<p role="status">{className ? <strong>{text.invitedTo(className)}</strong> : text.askTeacher}</p>}
    >
      {(attributes) => (
        <input
          {...attributes}
          ref={input}
          class="class-code"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={join.code.value}
          onInput={({ currentTarget }) => join.typeCode(currentTarget.value)}
        />
      )}
    </Field>
  );
}

function Joined({ children }: { children: string }): VNode {
  return (
    <p class="joined" tabIndex={-1} ref={useFocus<HTMLParagraphElement>()}>
      {children}
    </p>
  );
}

export function JoinForm({ presenter }: MenuPageProps): VNode {
  const shell = useShell();
  const text = useText(JOIN_TEXT);
  const accountText = useText(ACCOUNT_TEXT);
  const [join] = useState(() => new JoinPresenter(shell));
  const { account } = presenter;
  const isNew = join.isNew.value;
  const isIn = account !== null && join.hasJoined.value;

  function submit(event: Event): void {
    event.preventDefault();
    if (isIn) shell.router.replace('/');
    else void join.submit();
  }
  function changePerson(): void {
    join.forgetPerson();
    presenter.signOut(false);
  }

  return (
    <form class="scroll hanging join-form" onSubmit={submit}>
      <div class="sheet">
        {isIn ? (
          <Joined>{text.joined(account.name, join.className.value ?? '')}</Joined>
        ) : (
          <CodeField join={join} />
        )}
        {!account && <CredentialFields form={join.account.value} isNew={isNew} />}
        {isNew && <KeepScores form={join.account.value} />}
        {!isIn && <p class="why-account">{text.teacherSees}</p>}
        <div class="account-actions">
          <Button primary type="submit" icon="play" aria-disabled={join.isBusy.value}>
            {isIn ? text.play : text.join}
          </Button>
          <button type="button" class="link" onClick={account ? changePerson : () => join.swapForm()}>
            {account ? text.notMe(account.name) : isNew ? accountText.haveAccount : accountText.needAccount}
          </button>
        </div>
      </div>
    </form>
  );
}
