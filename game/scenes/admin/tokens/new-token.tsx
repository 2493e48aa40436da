import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CreateApiTokenDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { TOKENS_TEXT } from '../../../text/admin/tokens.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { SecretField, TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';

export function NewToken(): VNode {
  const text = useText(TOKENS_TEXT);
  const action = useAction();
  const [name, setName] = useState('');
  const [secret, setSecret] = useState<string | null>(null);
  const error = action.otherError();
  function submit(event: Event): void {
    event.preventDefault();
    action.run(async (client) => {
      setSecret((await client.send(CreateApiTokenDocument, { name })).createApiToken.secret);
      setName('');
    });
  }
  return (
    <>
      <form class="admin-toolbar" onSubmit={submit}>
        <TextField label={text.name} value={name} maxLength={60} onInput={setName} />
        <Button primary type="submit" disabled={name.trim() === ''} aria-disabled={action.isBusy}>
          {text.create}
        </Button>
      </form>
      {error && <ErrorLine>{error}</ErrorLine>}
      {secret && (
        <SecretField key={secret} label={text.secret} secret={secret}>
          {text.shownOnce} <code>Authorization: Bearer …</code>
        </SecretField>
      )}
    </>
  );
}
