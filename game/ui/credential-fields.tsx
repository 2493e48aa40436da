import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useText } from '../shell/shell.ts';
import { ACCOUNT_TEXT } from '../text/account.ts';
import { ERROR_TEXT } from '../text/errors.ts';
import { Checkbox } from './checkbox.tsx';
import { Field } from './field.tsx';
import { Icon } from './icon.tsx';
import type { AccountForm } from './account-form.ts';
import './credential-fields.css';

interface PasswordFieldProps {
  label: string;
  isNew: boolean;
  value: string;
  /** It takes the focus when it gets one. */
  error: string | null;
  onInput: (typed: string) => void;
}

export function PasswordField({ label, isNew, value, error, onInput }: PasswordFieldProps): VNode {
  const { showPassword } = useText(ACCOUNT_TEXT);
  const [isShown, setShown] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (error) box.current?.focus();
  }, [error]);
  return (
    <Field label={label} error={error}>
      {(attributes) => (
        <div class="password">
          <input
            {...attributes}
            {...(isShown ? { type: 'text' } : { type: 'password' })}
            ref={box}
            name="password"
            autocomplete={isNew ? 'new-password' : 'current-password'}
            autocapitalize="off"
            spellcheck={false}
            value={value}
            onInput={({ currentTarget }) => onInput(currentTarget.value)}
          />
          <button
            type="button"
            aria-label={showPassword}
            title={showPassword}
            aria-pressed={isShown}
            onClick={() => setShown(!isShown)}
          >
            <Icon name="eye" />
          </button>
        </div>
      )}
    </Field>
  );
}

export function CredentialFields({ form, isNew }: { form: AccountForm; isNew: boolean }): VNode {
  const text = useText(ACCOUNT_TEXT);
  const errors = useText(ERROR_TEXT);
  const name = useRef<HTMLInputElement>(null);
  const fault = form.fault.value;
  useLayoutEffect(() => {
    if (fault?.field === 'name') name.current?.focus();
  }, [fault]);

  return (
    <div class="credentials">
      <Field label={text.name} error={fault?.field === 'name' ? errors[fault.reason] : null}>
        {(attributes) => (
          <input
            {...attributes}
            ref={name}
            name="username"
            dir="auto"
            autocomplete="username"
            spellcheck={false}
            value={form.name.value}
            onInput={({ currentTarget }) => form.type('name', currentTarget.value)}
          />
        )}
      </Field>
      {fault?.reason === 'HTTPS_NEEDED' && (
        <a class="link" href="/admin">
          {text.staffSignIn}
        </a>
      )}
      <PasswordField
        label={isNew ? text.newPassword : text.password}
        isNew={isNew}
        value={form.password.value}
        error={fault?.field === 'password' ? errors[fault.reason] : null}
        onInput={(typed) => form.type('password', typed)}
      />
      <Checkbox checked={form.remember.value} onToggle={(isOn) => (form.remember.value = isOn)}>
        {text.remember}
      </Checkbox>
    </div>
  );
}
