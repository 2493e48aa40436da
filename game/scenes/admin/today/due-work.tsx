import type { VNode } from 'preact';
import type { TodayQuery } from '../../../net/generated/admin.ts';
import { RichText } from '../../../questions/rich-text.tsx';
import { useText } from '../../../shell/shell.ts';
import { ASSIGNMENTS_TEXT } from '../../../text/admin/lessons.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { TODAY_TEXT } from '../../../text/admin/today.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useDueDate } from '../../../ui/lessons/due-date.ts';
import { GoalBar } from '../../../ui/lessons/goal-bar.tsx';
import { Link } from '../kit/link.tsx';
import { resultsHref } from '../results/address.ts';
import { useWording } from '../results/use-wording.ts';

type Due = TodayQuery['dueAssignments'][number];

function Names({ label, pupils }: { label: string; pupils: Due['missing'] }): VNode | null {
  const { until } = useText(TODAY_TEXT);
  const day = useDueDate();
  if (pupils.length === 0) return null;
  return (
    <p class="today-names">
      <b>
        {label} ({pupils.length})
      </b>
      {pupils.map(({ id, name, done, goal, hasStarted, extendedTo }) => (
        <span key={id}>
          {' '}
          <bdi>{name}</bdi>
          {hasStarted && (
            <small>
              {' '}
              {done}/{goal}
            </small>
          )}
          {extendedTo && <small> {until(day(extendedTo))}</small>}
        </span>
      ))}
    </p>
  );
}

function Hardest({ questions, href }: { questions: Due['hardest']; href: string }): VNode | null {
  const { anotherLook } = useText(RESULTS_TEXT);
  const { share } = useWording();
  if (questions.length === 0) return null;
  return (
    <div class="today-hardest">
      <b>{anotherLook}</b>
      <ul>
        {questions.map(({ id, formattedText, language, meanShare }) => (
          <li key={id}>
            <Link href={`${href}?question=${id}`}>
              <b>{share(meanShare)}</b>{' '}
              <span lang={language}>
                <RichText text={formattedText} />
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

function DueRow({ classId, className, isOverdue, assignment, missing, meanMark, hardest }: Due): VNode {
  const text = useText(TODAY_TEXT);
  const { invitePupils } = useText(ASSIGNMENTS_TEXT);
  const { mean } = useWording();
  const href = resultsHref(classId, assignment.id);
  const { title, dueAt, completedCount, pupilCount } = assignment;
  const day = useDueDate()(dueAt);
  return (
    <li class="raised">
      <h3>
        <Link class="link" href={href}>
          <bdi>{title}</bdi>
        </Link>{' '}
        <bdi>{className}</bdi>
      </h3>
      {meanMark !== null && (
        <span>
          {text.meanMark} <b>{mean(meanMark)}</b>
        </span>
      )}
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
      <Names label={text.notStarted} pupils={missing.filter(({ hasStarted }) => !hasStarted)} />
      <Names label={text.underWay} pupils={missing.filter(({ hasStarted }) => hasStarted)} />
      <Hardest questions={hardest} href={href} />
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
