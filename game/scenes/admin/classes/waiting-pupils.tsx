import type { VNode } from 'preact';
import { AdmitPupilsDocument } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ROSTER_TEXT } from '../../../text/admin/roster.ts';
import { Button } from '../../../ui/button.tsx';
import { ErrorLine } from '../../../ui/field.tsx';
import { useAction } from '../kit/use-action.ts';
import type { ClassTabProps } from './tab-props.ts';

export function WaitingPupils({ schoolClass }: ClassTabProps): VNode | null {
  const text = useText(ROSTER_TEXT);
  const action = useAction();
  const waiting = schoolClass.pupils.filter(({ isAdmitted }) => !isAdmitted);
  const error = action.otherError();
  const admit = (pupilIds: string[]): void =>
    action.run((client) => client.send(AdmitPupilsDocument, { classId: schoolClass.id, pupilIds }));
  if (waiting.length === 0) return null;
  return (
    <section class="waiting-pupils raised" aria-label={text.waiting}>
      <div class="admin-toolbar">
        <h2>{text.waiting}</h2>
        {waiting.length > 1 && (
          <Button onClick={() => admit(waiting.map(({ id }) => id))}>{text.letAllIn}</Button>
        )}
      </div>
      <p class="admin-note">{text.waitingNote}</p>
      <ul class="listed-pupils">
        {waiting.map(({ id, name }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            <Button aria-label={`${text.letIn}: ${name}`} onClick={() => admit([id])}>
              {text.letIn}
            </Button>
          </li>
        ))}
      </ul>
      {error && <ErrorLine>{error}</ErrorLine>}
    </section>
  );
}
