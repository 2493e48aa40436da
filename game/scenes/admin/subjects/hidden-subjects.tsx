import type { VNode } from 'preact';
import { OpenSubjectDocument, type SubjectEntryFragment } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { BANK_TEXT } from '../../../text/admin/bank.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useAction } from '../kit/use-action.ts';
import '../content/content.css';

interface HiddenProps {
  subjects: SubjectEntryFragment[];
}

export function OpenButton({ subjects }: HiddenProps): VNode {
  const text = useText(BANK_TEXT);
  const action = useAction();
  const error = action.otherError();
  const open = (): void =>
    action.run(async (client) => {
      for (const { id } of subjects) await client.send(OpenSubjectDocument, { id });
    });
  return (
    <>
      <Button aria-disabled={action.isBusy} onClick={open}>
        {text.openToPupils}
      </Button>
      {error && <ErrorLine>{error}</ErrorLine>}
    </>
  );
}

/** Says which of the subjects pupils cannot choose, if any, and offers to open them. */
export function HiddenNotice({ subjects }: HiddenProps): VNode | null {
  const text = useText(BANK_TEXT);
  const hidden = subjects.filter(({ inFreePlay }) => !inFreePlay);
  if (hidden.length === 0) return null;
  return (
    <div class="content-row content-notice">
      <p>{text.isHidden(hidden.map(({ name }) => name).join(', '))}</p>
      <OpenButton subjects={hidden} />
    </div>
  );
}
