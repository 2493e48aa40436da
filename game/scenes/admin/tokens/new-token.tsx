import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CreateApiTokenDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { TOKENS_TEXT } from '../../../text/admin/tokens.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine, Field } from '../../../ui/field.tsx';
import { useFocus } from '../../../ui/use-focus.ts';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';

/** Selected, ready to copy: a classroom's plain HTTP gives a page no clipboard. */
function Secret({ secret }: { secret: string }): VNode {
  const text = useText(TOKENS_TEXT);
  const box = useFocus<HTMLInputElement>();
  return (
    <Field
      label={text.secret}
      note={
        <p role="status">
          {text.shownOnce} <code>Authorization: Bearer …</code>
        </p>
      }
    >
      {(attributes) => (
        <input
          {...attributes}
          ref={box}
          readOnly
          value={secret}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      )}
    </Field>
  );
}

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
      {secret && <Secret key={secret} secret={secret} />}
    </>
  );
}
