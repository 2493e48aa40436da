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

export function CredentialFields({ form, isNew }: { form: AccountForm; isNew: boolean }): VNode {
  const text = useText(ACCOUNT_TEXT);
  const errors = useText(ERROR_TEXT);
  const [isShown, setShown] = useState(false);
  const name = useRef<HTMLInputElement>(null);
  const password = useRef<HTMLInputElement>(null);
  const fault = form.fault.value;
  useLayoutEffect(() => {
    if (fault) (fault.field === 'name' ? name : password).current?.focus();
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
      <Field
        label={isNew ? text.newPassword : text.password}
        error={fault?.field === 'password' ? errors[fault.reason] : null}
      >
        {(attributes) => (
          <div class="password">
            <input
              {...attributes}
              {...(isShown ? { type: 'text' } : { type: 'password' })}
              ref={password}
              name="password"
              autocomplete={isNew ? 'new-password' : 'current-password'}
              autocapitalize="off"
              spellcheck={false}
              value={form.password.value}
              onInput={({ currentTarget }) => form.type('password', currentTarget.value)}
            />
            <button
              type="button"
              aria-label={text.showPassword}
              title={text.showPassword}
              aria-pressed={isShown}
              onClick={() => setShown(!isShown)}
            >
              <Icon name="eye" />
            </button>
          </div>
        )}
      </Field>
      <Checkbox checked={form.remember.value} onToggle={(isOn) => (form.remember.value = isOn)}>
        {text.remember}
      </Checkbox>
    </div>
  );
}
