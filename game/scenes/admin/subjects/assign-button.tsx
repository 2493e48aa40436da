import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_CLASS_NAME_LENGTH } from '../../../../rules/classes/limits.ts';
import type { Client } from '../../../net/client.ts';
import {
  type AssignmentInput,
  ClassesDocument,
  CreateAssignmentDocument,
  CreateClassDocument,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { CLASSES_TEXT } from '../../../text/admin/classes.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { Choice } from '../content/choice.tsx';
import { Dialog } from '../kit/dialogs.tsx';
import { TextField } from '../kit/fields.tsx';
import { Link } from '../kit/link.tsx';
import { useAction } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';
import { AssignmentForm } from '../lessons/assignment-form.tsx';

interface Named {
  id: string;
  name: string;
}

interface SetWork {
  title: string;
  schoolClass: Named;
  hasPupils: boolean;
}

interface AssignDialogProps {
  subjects: Named[];
  onAssigned: (work: SetWork) => void;
  onClose: () => void;
}

function AssignDialog({ subjects, onAssigned, onClose }: AssignDialogProps): VNode | null {
  const text = useText(ASSIGNMENTS_TEXT);
  const classText = useText(CLASSES_TEXT);
  const me = useShell().player.value;
  const action = useAction();
  const classes = useQuery(ClassesDocument, {}).data?.classes;
  // Null asks for a new class. Until there is a choice it is the caller's first, since an admin sees everybody's.
  const [chosenId, choose] = useState<string | null>();
  const [name, setName] = useState('');
  if (!classes) return null;
  const chosen = classes.find(({ id, teacherId }) =>
    chosenId === undefined ? teacherId === me?.id : id === chosenId,
  );

  async function assign(client: Client, input: AssignmentInput): Promise<void> {
    const schoolClass = chosen ?? (await client.send(CreateClassDocument, { name })).createClass;
    // If the assignment is refused, the next try must not make the class again.
    choose(schoolClass.id);
    await client.send(CreateAssignmentDocument, { classId: schoolClass.id, input });
    onAssigned({ title: input.title, schoolClass, hasPupils: Boolean(chosen?.pupils.length) });
  }
  const names = classes.map(({ id, name: own, teacherId, teacherName }): [string, string] => [
    id,
    teacherId === me?.id || !teacherName ? own : `${own} (${teacherName})`,
  ]);
  return (
    <AssignmentForm subjects={subjects} action={action} onSubmit={assign} onClose={onClose}>
      {classes.length > 0 && (
        <Choice
          label={text.schoolClass}
          none={text.newClass}
          names={Object.fromEntries(names)}
          value={chosen?.id ?? null}
          onChoose={choose}
        />
      )}
      {!chosen && (
        <TextField
          label={classText.newClass}
          placeholder={classText.example}
          value={name}
          maxLength={MAX_CLASS_NAME_LENGTH}
          error={action.errorAt('name')}
          onInput={setName}
        />
      )}
    </AssignmentForm>
  );
}

function Assigned({ work, onClose }: { work: SetWork; onClose: () => void }): VNode {
  const text = useText(ASSIGNMENTS_TEXT);
  const { title, schoolClass, hasPupils } = work;
  return (
    <Dialog title={text.assigned} onDismiss={onClose}>
      <div class="admin-form">
        <p>{text.isSet(title, schoolClass.name)}</p>
        <div class="button-row">
          <Button onClick={onClose}>{useText(MENU_TEXT).done}</Button>
          <Link
            class="button strong"
            href={`/admin/classes/${schoolClass.id}/${hasPupils ? 'assignments' : 'pupils'}`}
          >
            {hasPupils ? text.openClass : text.invitePupils}
          </Link>
        </div>
      </div>
    </Dialog>
  );
}

interface AssignButtonProps {
  /** A function may save the questions first, and gives null to call it off. With none, the form asks. */
  subjects: Named[] | (() => Promise<Named[] | null>);
  primary?: boolean;
  disabled?: boolean;
  'aria-label'?: string;
}

/** Sets subjects as work for one of the caller's classes, or for a new one. */
export function AssignButton({ subjects, ...button }: AssignButtonProps): VNode {
  const action = useAction();
  const error = action.otherError();
  const [asked, setAsked] = useState<Named[] | null>(null);
  const [work, setWork] = useState<SetWork | null>(null);
  const begin = async (): Promise<void> =>
    setAsked(typeof subjects === 'function' ? await subjects() : subjects);
  return (
    <>
      <Button {...button} icon="calendar" aria-disabled={action.isBusy} onClick={() => action.run(begin)}>
        {useText(ASSIGNMENTS_TEXT).assign}
      </Button>
      {error && <ErrorLine>{error}</ErrorLine>}
      {asked && <AssignDialog subjects={asked} onAssigned={setWork} onClose={() => setAsked(null)} />}
      {work && !asked && <Assigned work={work} onClose={() => setWork(null)} />}
    </>
  );
}
