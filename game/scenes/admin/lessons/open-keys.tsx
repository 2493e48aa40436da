import type { VNode } from 'preact';
import { HideSubjectDocument, type SubjectEntryFragment } from '../../../net/generated/admin.ts';
import { useNotation, useShell, useText } from '../../../shell/shell.ts';
import { WORK_FORM_TEXT } from '../../../text/admin/assignment-form.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useAction } from '../kit/use-action.ts';

/** Says where pupils can come by the keys of marked work, and offers to hide the teacher's own subjects. */
export function OpenKeys({ subjects }: { subjects: SubjectEntryFragment[] }): VNode {
  const text = useText(WORK_FORM_TEXT);
  const { list } = useNotation();
  const me = useShell().player.value;
  const action = useAction();
  const error = action.otherError();
  const open = subjects.filter(({ inFreePlay }) => inFreePlay);
  const shared = open.filter(({ ownerName }) => ownerName === null);
  const teachers = open.filter(({ ownerName }) => ownerName !== null);
  const own = teachers.filter(({ ownerName }) => ownerName === me?.name);
  const names = (some: SubjectEntryFragment[]): string => list(some.map(({ name }) => name));
  const hide = (): void =>
    action.run(async (client) => {
      for (const { id } of own) await client.send(HideSubjectDocument, { id });
    });
  return (
    <>
      {shared.length > 0 && <p class="content-notice">{text.inSharedBank(names(shared))}</p>}
      {teachers.length > 0 && (
        <div class="content-row content-notice">
          <p>{text.inFreePlay(names(teachers))}</p>
          {own.length > 0 && (
            <Button aria-disabled={action.isBusy} onClick={hide}>
              {text.hide}
            </Button>
          )}
          {error && <ErrorLine>{error}</ErrorLine>}
        </div>
      )}
    </>
  );
}
