import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useText } from '../../../shell/shell.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useAction } from '../kit/use-action.ts';
import { SetWork } from '../lessons/set-work.tsx';
import type { WorkSeed } from '../lessons/work-draft.ts';

type Subjects = NonNullable<WorkSeed['subjects']>;

interface AssignButtonProps extends Pick<WorkSeed, 'title' | 'classIds'> {
  /** A function may save the questions first, and gives null to call it off. With none, the form asks. */
  subjects?: Subjects | (() => Promise<Subjects | null>);
  /** To ask in place of whole subjects. */
  questions?: { id: string }[];
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  'aria-label'?: string;
}

/** Opens the form that sets work, with these already chosen. */
export function AssignButton(props: AssignButtonProps): VNode {
  const { subjects = [], questions, title, classIds, label, ...button } = props;
  const { assign } = useText(ASSIGNMENTS_TEXT);
  const action = useAction();
  const error = action.otherError();
  const [seed, setSeed] = useState<WorkSeed | null>(null);
  async function begin(): Promise<void> {
    const found = typeof subjects === 'function' ? await subjects() : subjects;
    const questionIds = questions?.map(({ id }) => id);
    setSeed(found && { title, classIds, questionIds, subjects: found.map(({ id, name }) => ({ id, name })) });
  }
  return (
    <>
      <Button {...button} icon="calendar" aria-disabled={action.isBusy} onClick={() => action.run(begin)}>
        {label ?? assign}
      </Button>
      {error && <ErrorLine>{error}</ErrorLine>}
      {seed && <SetWork seed={seed} onClose={() => setSeed(null)} />}
    </>
  );
}
