import type { VNode } from 'preact';
import type { TodayQuery } from '../../../net/generated/admin.ts';
import { useText } from '../../../shell/shell.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { TODAY_TEXT } from '../../../text/admin/today.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useDueDate } from '../../../ui/lessons/due-date.ts';
import { GoalBar } from '../../../ui/lessons/goal-bar.tsx';
import { Link } from '../kit/link.tsx';

type Due = TodayQuery['dueAssignments'][number];

function Names({
  label,
  pupils,
  goal,
}: {
  label: string;
  pupils: Due['missing'];
  goal: number;
}): VNode | null {
  if (pupils.length === 0) return null;
  return (
    <p class="today-names">
      <b>
        {label} ({pupils.length})
      </b>
      {pupils.map(({ id, name, done, hasStarted }) => (
        <span key={id}>
          {' '}
          <bdi>{name}</bdi>
          {hasStarted && (
            <small>
              {' '}
              {done}/{goal}
            </small>
          )}
        </span>
      ))}
    </p>
  );
}

function DueRow({ classId, className, isOverdue, assignment, missing }: Due): VNode {
  const text = useText(TODAY_TEXT);
  const { invitePupils } = useText(ASSIGNMENTS_TEXT);
  const { title, goal, dueAt, completedCount, pupilCount } = assignment;
  const day = useDueDate()(dueAt);
  return (
    <li class="raised">
      <h3>
        <Link class="link" href={`/admin/classes/${classId}/assignments`}>
          <bdi>{title}</bdi>
        </Link>{' '}
        <bdi>{className}</bdi>
      </h3>
      <span class={isOverdue && missing.length > 0 ? 'today-date overdue' : 'today-date'}>
        <Icon name={isOverdue && missing.length > 0 ? 'warning' : 'calendar'} />{' '}
        {isOverdue ? text.wasDueOn(day) : text.dueOn(day)}
      </span>
      {pupilCount === 0 ? (
        <p>
          {text.noPupils}{' '}
          <Link class="link" href={`/admin/classes/${classId}/pupils`}>
            {invitePupils}
          </Link>
        </p>
      ) : (
        <span class="today-progress">
          <GoalBar done={completedCount} goal={pupilCount} />
          {missing.length > 0 ? text.finished(completedCount, pupilCount) : text.allFinished}
        </span>
      )}
      <Names label={text.notStarted} pupils={missing.filter(({ hasStarted }) => !hasStarted)} goal={goal} />
      <Names label={text.underWay} pupils={missing.filter(({ hasStarted }) => hasStarted)} goal={goal} />
    </li>
  );
}

export function DueWork({ due }: { due: Due[] }): VNode {
  const text = useText(TODAY_TEXT);
  return (
    <section class="today-section">
      <h2>{text.due}</h2>
      {due.length === 0 ? (
        <p class="admin-note">{text.nothingDue}</p>
      ) : (
        <ul class="today-due">
          {due.map((work) => (
            <DueRow key={work.assignment.id} {...work} />
          ))}
        </ul>
      )}
    </section>
  );
}
