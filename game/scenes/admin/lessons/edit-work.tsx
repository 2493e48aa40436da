import type { VNode } from 'preact';
import {
  BegunWorkDocument,
  type SetWorkFragment,
  UpdateAssignmentDocument,
} from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { WORK_FORM_TEXT } from '../../../text/admin/assignment-form.ts';
import { useAction } from '../kit/use-action.ts';
import { useQuery } from '../kit/use-query.ts';
import { AssignmentForm, useSchoolCalendar, useWorkDraft } from './assignment-form.tsx';
import { consequencesOf, draftOf } from './work-draft.ts';

export function EditWork({ work, onClose }: { work: SetWorkFragment; onClose: () => void }): VNode | null {
  const text = useText(WORK_FORM_TEXT);
  const action = useAction();
  const calendar = useSchoolCalendar();
  const before = draftOf(work, calendar);
  const kept = useWorkDraft(work.id, before);
  const { data } = useQuery(BegunWorkDocument, { classId: work.classId, assignmentId: work.id });
  if (!data) return null;
  const [begun] = data.begunWork;
  const warning = begun && (
    <div class="content-notice work-notice" role="status">
      <strong>{text.begun(begun.begunCount)}</strong>
      {consequencesOf(before, kept.draft, calendar, Date.now()).map((name) => (
        <p key={name}>{text.consequences[name]}</p>
      ))}
    </div>
  );
  return (
    <AssignmentForm
      {...{ action, warning, onClose }}
      title={text.edit}
      // A pupil may have begun since another mode was picked.
      kept={begun ? { ...kept, draft: { ...kept.draft, mode: work.mode } } : kept}
      edited={work}
      hasBegun={Boolean(begun)}
      onSubmit={(client, input) => client.send(UpdateAssignmentDocument, { id: work.id, input })}
    />
  );
}
