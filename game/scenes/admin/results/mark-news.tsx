import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  type ChangedMarkFragment,
  ImportFileDocument,
  LastMarkChangeDocument,
  MarkChangesDocument,
  UndoImportDocument,
  UpdateQuestionDocument,
  type UpdateQuestionMutation,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import type { PageName } from '../../../text/admin/frame.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../kit/dialogs.tsx';
import { ChangedMarks, netChanges } from './changes.tsx';

const EDITING_PAGES: PageName[] = ['questions', 'import', 'paste'];
const EDITS: unknown[] = [UpdateQuestionDocument, ImportFileDocument, UndoImportDocument];

/** Says whose marks an edit of the bank has changed. It outlasts the page, since saving may leave it. */
export function MarkNews({ page }: { page: PageName }): VNode | null {
  const { client } = useShell();
  const text = useText(RESULTS_TEXT);
  const [changes, setChanges] = useState<ChangedMarkFragment[]>([]);
  /** The last change that is no news. Null while that is not known. */
  const known = useRef<Promise<number | null>>(Promise.resolve(null));

  useLayoutEffect(() => {
    if (!EDITING_PAGES.includes(page)) return;
    known.current = client.send(LastMarkChangeDocument, {}).then(
      ({ lastMarkChange }) => lastMarkChange,
      () => null,
    );
  }, [page]);

  useLayoutEffect(() => {
    async function tell(after: number | null, questionId?: string): Promise<number | null> {
      if (after === null) return null;
      // The edit itself is saved, and Results lists what it changed.
      const news =
        (await client.send(MarkChangesDocument, { after, questionId }).catch(() => null))?.markChanges ?? [];
      if (news.length > 0) setChanges((shown) => [...shown, ...news]);
      return news.reduce((last, { sequence }) => Math.max(last, sequence), after);
    }
    return client.succeeded.subscribe((success) => {
      if (!success || !EDITS.includes(success.operation)) return;
      const questionId = (success.result as Partial<UpdateQuestionMutation>).updateQuestion?.id;
      known.current = known.current.then((after) => tell(after, questionId));
    });
  }, []);

  const net = netChanges(changes);
  const close = (): void => setChanges([]);
  if (net.length === 0) return null;
  return (
    <Dialog title={text.changed(net.length)} onDismiss={close}>
      <p>{text.changedByEdit}</p>
      <div class="button-row">
        <Button onClick={close}>{text.close}</Button>
      </div>
      <ChangedMarks changes={net} />
    </Dialog>
  );
}
