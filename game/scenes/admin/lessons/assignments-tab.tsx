import type { VNode } from 'preact';
import {
  AssignmentsDocument,
  DeleteAssignmentDocument,
  type SetWorkFragment,
} from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { ADMIN_TEXT } from '../../../text/admin/common.ts';
import { ASSIGNMENTS_TEXT, LIVE_TEXT } from '../../../text/admin/lessons.ts';
import { COMMON_TEXT } from '../../../text/common.ts';
import { Button } from '../../../ui/button.tsx';
import { useDayAndTime } from '../../../ui/lessons/due-date.ts';
import type { ClassTabProps } from '../classes/tab-props.ts';
import { Link } from '../kit/link.tsx';
import { Table } from '../kit/lists.tsx';
import { useDialog } from '../kit/use-dialog.ts';
import { useQuery } from '../kit/use-query.ts';
import { resultsHref } from '../results/address.ts';
import { ExportMarks } from '../results/export-marks.tsx';
import { ConfirmLosingMarks } from './at-stake.tsx';
import { EditWork } from './edit-work.tsx';
import { SetWork } from './set-work.tsx';
import { WorkLinkDialog } from './work-link.tsx';

function Name({ work }: { work: SetWorkFragment }): VNode {
  const text = useText(ASSIGNMENTS_TEXT);
  const { games } = useText(COMMON_TEXT);
  const { id, classId, title, game, mode, goal, questionCount } = work;
  const length = questionCount === null ? text.questions(goal) : text.drawn(goal);
  return (
    <div class="work-name">
      <Link class="link" href={resultsHref(classId, id)}>
        <bdi>{title}</bdi>
      </Link>
      <p class="admin-note">
        {text.modes[mode]} · {mode === 'COUNT' ? `${games[game]} · ${text.goals[game]}: ${goal}` : length}
      </p>
    </div>
  );
}

export function AssignmentsTab({ schoolClass }: ClassTabProps): VNode {
  const { id: classId } = schoolClass;
  const { router } = useShell();
  const text = useText(ASSIGNMENTS_TEXT);
  const admin = useText(ADMIN_TEXT);
  const live = useText(LIVE_TEXT);
  const dayAndTime = useDayAndTime();
  const { data } = useQuery(AssignmentsDocument, { classId });
  const { dialog, open, close } = useDialog();

  const remove = ({ id, title }: SetWorkFragment): void =>
    open(
      <ConfirmLosingMarks
        title={text.removeQuestion}
        of={{ classId, assignmentId: id }}
        onSubmit={(client) => client.send(DeleteAssignmentDocument, { id })}
        onClose={close}
      >
        <strong>
          <bdi>{title}</bdi>
        </strong>
        <p>{text.removeCost}</p>
      </ConfirmLosingMarks>,
    );
  function actions(work: SetWorkFragment): VNode {
    const { id, title } = work;
    const buttons: [label: string, onClick: () => void][] = [
      [text.results, () => router.go(resultsHref(classId, id))],
      [live.tab, () => router.go(`/admin/classes/${classId}/live`, { assignment: id })],
      [text.link, () => open(<WorkLinkDialog {...{ id, schoolClass }} onClose={close} />)],
      [admin.edit, () => open(<EditWork work={work} onClose={close} />)],
      [text.duplicate, () => open(<SetWork original={work} onClose={close} />)],
      [admin.remove, () => remove(work)],
    ];
    return (
      <div class="row-actions work-actions">
        {buttons.map(([label, onClick]) => (
          <Button key={label} aria-label={`${label}: ${title}`} onClick={onClick}>
            {label}
          </Button>
        ))}
      </div>
    );
  }
  function opening({ opensAt }: SetWorkFragment): string {
    if (!opensAt) return text.atOnce;
    return Date.parse(opensAt) > Date.now()
      ? `${dayAndTime(opensAt)} (${text.notOpen})`
      : dayAndTime(opensAt);
  }

  return (
    <>
      <div class="admin-toolbar">
        <Button
          primary
          icon="plus"
          onClick={() => open(<SetWork seed={{ classIds: [classId] }} onClose={close} />)}
        >
          {text.add}
        </Button>
        {data?.assignments.some(({ mode }) => mode !== 'COUNT') && <ExportMarks classId={classId} />}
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
            { header: text.title, cell: (work) => <Name work={work} /> },
            { header: text.opens, class: 'quiet', cell: opening },
            { header: text.dueDate, cell: ({ dueAt }) => dayAndTime(dueAt) },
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
