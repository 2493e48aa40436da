import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  BlockedWordsDocument,
  BlockWordDocument,
  UnblockWordDocument,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { SETTINGS_TEXT } from '../../../text/admin/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Confirm } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { useAction } from '../kit/use-action.ts';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';

export function Blocklist(): VNode {
  const text = useText(SETTINGS_TEXT);
  const action = useAction();
  const { data } = useQuery(BlockedWordsDocument, {});
  const { dialog, open, close } = useDialog();
  const [typed, setTyped] = useState('');
  const [added, setAdded] = useState('');
  const words = data?.blockedWords.words ?? [];

  function submit(event: Event): void {
    event.preventDefault();
    setAdded('');
    action.run(async (client) => {
      await client.send(BlockWordDocument, { word: typed });
      setAdded(typed.trim());
      setTyped('');
    });
  }
  function remove(id: string, word: string): void {
    setAdded('');
    open(
      <Confirm
        title={text.unblock(word)}
        onSubmit={(client) => client.send(UnblockWordDocument, { id })}
        onClose={close}
      >
        <p>{text.unblockWarning}</p>
      </Confirm>,
    );
  }

  return (
    <section>
      <h2>{text.blocklist}</h2>
      <p class="admin-note">{text.blocklistNote}</p>
      <form class="admin-toolbar" onSubmit={submit}>
        <TextField label={text.word} value={typed} onInput={setTyped} error={action.otherError()} />
        <Button type="submit" aria-disabled={action.isBusy}>
          {useText(ADMIN_TEXT).add}
        </Button>
      </form>
      <p role="status">{added && text.blocked(added)}</p>
      {/* Folded away, since a teacher's screen is often on the projector. */}
      <details>
        <summary>{text.showWords(words.length)}</summary>
        <ul>
          {words.map(({ id, word }) => (
            <li key={id}>
              <button type="button" aria-label={text.unblock(word)} onClick={() => remove(id, word)}>
                <bdi>{word}</bdi> <Icon name="cross" />
              </button>
            </li>
          ))}
        </ul>
      </details>
      {dialog}
    </section>
  );
}
