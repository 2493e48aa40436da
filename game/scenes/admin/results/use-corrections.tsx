import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../../../net/client.ts';
import {
  type ChangedMarkFragment,
  CorrectKeyDocument,
  LeaveOutQuestionDocument,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { useAction } from '../kit/use-action.ts';
import { useDialog } from '../kit/use-dialog.ts';
import { KeyDialog } from './key-dialog.tsx';
import type { Accept } from './question-parts.tsx';
import type { Question } from './results.ts';

export interface Corrections {
  accept: NonNullable<Accept>;
  correct: (question: Question) => void;
  /** Leaves it out, after asking, or puts it back. */
  toggle: (question: Question) => void;
  /** What the last one changed. Null until there is one. */
  changes: ChangedMarkFragment[] | null;
  dismiss: () => void;
  error: string | null;
  dialog: VNode | null;
}

/** The ways to change the marks of an assignment. */
export function useCorrections(assignmentId: string): Corrections {
  const text = useText(RESULTS_TEXT);
  const action = useAction();
  const { dialog, open, close } = useDialog();
  const [changes, setChanges] = useState<ChangedMarkFragment[] | null>(null);

  async function setLeftOut(client: Client, { id: questionId }: Question, isLeftOut: boolean): Promise<void> {
    setChanges(
      (await client.send(LeaveOutQuestionDocument, { assignmentId, questionId, isLeftOut })).leaveOutQuestion,
    );
  }

  return {
    ...{ changes, dialog, error: action.otherError() },
    dismiss: () => setChanges(null),
    accept: ({ id: questionId }, accepted) =>
      action.run(async (client) =>
        setChanges(
          (await client.send(CorrectKeyDocument, { assignmentId, questionId, key: { accepted } })).correctKey,
        ),
      ),
    correct: (question) =>
      open(<KeyDialog {...{ assignmentId, question }} onCorrected={setChanges} onClose={close} />),
    toggle(question) {
      if (question.isLeftOut) return action.run((client) => setLeftOut(client, question, false));
      open(
        <Confirm
          title={text.leaveOutTitle(question.number)}
          submitLabel={text.leaveOut}
          onSubmit={(client) => setLeftOut(client, question, true)}
          onClose={close}
        >
          <p>{text.leaveOutNote}</p>
        </Confirm>,
      );
    },
  };
}
