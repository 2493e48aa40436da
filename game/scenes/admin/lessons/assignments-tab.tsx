import type { VNode } from 'preact';
import type { Client } from '../../../net/client.ts';
import {
  AssignmentsDocument,
  type AssignmentInput,
  CreateAssignmentDocument,
  DeleteAssignmentDocument,
  UpdateAssignmentDocument,
  type SetWorkFragment,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { ASSIGNMENTS_TEXT, LIVE_TEXT } from '../../../text/admin/lessons.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { MENU_TEXT } from '../../../text/menu.ts';
import { Button } from '../../../ui/button.tsx';
import { useDueDate } from '../../../ui/lessons/due-date.ts';
import type { ClassTabProps } from '../classes/tab-props.ts';
import { Confirm } from '../kit/dialogs.tsx';
import { Table } from '../kit/lists.tsx';
import { useAction } from '../kit/use-action.ts';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import { AssignmentForm } from './assignment-form.tsx';

interface ClassAssignmentProps {
  classId: string;
  assignment?: SetWorkFragment;
  onClose: () => void;
}

function ClassAssignmentForm({ classId, assignment, onClose }: ClassAssignmentProps): VNode {
  const save = (client: Client, input: AssignmentInput): Promise<unknown> =>
    assignment
      ? client.send(UpdateAssignmentDocument, { id: assignment.id, input })
      : client.send(CreateAssignmentDocument, { classId, input });
  return <AssignmentForm assignment={assignment} action={useAction()} onSubmit={save} onClose={onClose} />;
}

export function AssignmentsTab({ schoolClass: { id: classId } }: ClassTabProps): VNode {
  const { router } = useShell();
  const text = useText(ASSIGNMENTS_TEXT);
  const admin = useText(ADMIN_TEXT);
  const live = useText(LIVE_TEXT);
  const { games, levels } = useText(COMMON_TEXT);
  const menu = useText(MENU_TEXT);
  const dueDate = useDueDate();
  const { data } = useQuery(AssignmentsDocument, { classId });
  const { dialog, open, close } = useDialog();

  const edit = (assignment?: SetWorkFragment): void =>
    open(<ClassAssignmentForm classId={classId} assignment={assignment} onClose={close} />);
  const remove = ({ id, title }: SetWorkFragment): void =>
    open(
      <Confirm
        title={text.removeQuestion}
        onSubmit={(client) => client.send(DeleteAssignmentDocument, { id })}
        onClose={close}
      >
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <p>{text.removeCost}</p>
      </Confirm>,
    );
  const actions = (row: SetWorkFragment): VNode => (
    <div class="row-actions">
      <Button
        aria-label={`${live.tab}: ${row.title}`}
        onClick={() => router.go(`/admin/classes/${classId}/live`, { assignment: row.id })}
      >
        {live.tab}
      </Button>
      <Button aria-label={`${admin.edit}: ${row.title}`} onClick={() => edit(row)}>
        {admin.edit}
      </Button>
      <Button aria-label={`${admin.remove}: ${row.title}`} onClick={() => remove(row)}>
        {admin.remove}
      </Button>
    </div>
  );

  return (
    <>
      <div class="admin-toolbar">
        <Button primary icon="plus" onClick={() => edit()}>
          {text.add}
        </Button>
      </div>
      {data?.assignments.length === 0 ? (
        <p class="admin-empty" role="status">
          {text.none}
        </p>
      ) : (
        <Table
          label={text.tab}
          rows={data?.assignments}
          columns={[
            {
              header: text.title,
              cell: ({ title }) => (
                <strong>
                  <bdi>{title}</bdi>
                </strong>
              ),
            },
            {
              header: menu.game,
              class: 'quiet',
              cell: ({ game, level }) => `${games[game]} · ${levels[level]}`,
            },
            { header: text.goal, cell: ({ game, goal }) => `${text.goals[game]}: ${goal}` },
            { header: text.dueDate, cell: ({ dueAt }) => dueDate(dueAt) },
            {
              header: text.finished,
              cell: ({ completedCount, pupilCount, lateCount }) =>
                text.finishedOf(completedCount, pupilCount) +
                (lateCount > 0 ? ` (${text.late(lateCount)})` : ''),
            },
            { header: <span class="unseen">{admin.actions}</span>, cell: actions },
          ]}
        />
      )}
      {dialog}
    </>
  );
}
