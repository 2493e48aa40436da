import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../../../shell/shell.ts';
import { BACKUP_TEXT } from '../../../text/admin/backup.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { saveFile } from '../../../ui/save-file.ts';
import { useAction } from '../kit/use-action.ts';

export function Backup(): VNode {
  const text = useText(BACKUP_TEXT);
  const action = useAction();
  const [saved, setSaved] = useState<string | null>(null);
  const error = action.otherError();

  function download(): void {
    action.run(async (client) => {
      setSaved(null);
      const file = await client.fetchFile('/backup');
      saveFile(file, file.name);
      setSaved(file.name);
    });
  }

  return (
    <section>
      <h2>{text.title}</h2>
      <p class="admin-note">{text.note}</p>
      <div class="admin-toolbar">
        <Button aria-disabled={action.isBusy} onClick={download}>
          {text.download}
        </Button>
        <p role="status">{action.isBusy ? text.preparing : saved && text.saved(saved)}</p>
      </div>
      {error && <ErrorLine>{error}</ErrorLine>}
    </section>
  );
}
