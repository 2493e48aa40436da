import type { VNode } from 'preact';
import { Calendar } from '../../../../rules/calendar.ts';
import { LetInDocument } from '../../../net/generated/admin.ts';
import { useShell, useText } from '../../../shell/shell.ts';
import { RESULTS_TEXT } from '../../../text/admin/results.ts';
import { Icon } from '../../../ui/icon.tsx';
import { useDay, useDueDate } from '../../../ui/lessons/due-date.ts';
import { isExtended, isWaiting, type Pupil, type Results } from './results.ts';

interface LetInProps {
  classId: string;
  pupil: { id: string; name: string };
  class?: string;
  tabIndex?: number;
}

/** The button goes when it has worked, so the focus moves to the nearest thing around it that can hold it. */
export function LetInButton({ classId, pupil, ...attributes }: LetInProps): VNode {
  const { client, problem, announce } = useShell();
  const text = useText(RESULTS_TEXT);
  function letIn({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.parentElement?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    client.send(LetInDocument, { classId, pupilId: pupil.id }).then(
      () => announce(text.wasLetIn(pupil.name)),
      (error: unknown) => (problem.value = error),
    );
  }
  return (
    <button
      type="button"
      class="results-let-in"
      aria-label={`${text.letIn}: ${pupil.name}`}
      onClick={letIn}
      {...attributes}
    >
      {text.letIn}
    </button>
  );
}

/** When the work came in, or how far it has got. */
export function HandedIn({ pupil, results }: { pupil: Pupil; results: Results }): VNode {
  const text = useText(RESULTS_TEXT);
  const { timeZone } = useShell().policy.value;
  const [day, dueDate] = [useDay(), useDueDate()];
  const { finishedAt, dueAt, isLate, attempts, done, goal } = pupil;
  function lateness(): string {
    const calendar = new Calendar(timeZone);
    const days = finishedAt ? calendar.dayAt(Date.parse(finishedAt)) - calendar.dayAt(Date.parse(dueAt)) : 0;
    return days > 0 ? text.lateBy(days) : text.late;
  }
  const unfinished =
    attempts > 0 ? text.did(done, goal) : isWaiting(pupil, results) ? text.waiting : text.notStarted;
  return (
    <span class="results-handed-in">
      {!finishedAt && <b>{unfinished}</b>}
      {finishedAt && !isLate && day(finishedAt)}
      {isLate && <span class="results-late">{lateness()}</span>}
      {isExtended(pupil, results) && (
        <span role="img" aria-label={text.extendedTo(dueDate(dueAt))} title={text.extendedTo(dueDate(dueAt))}>
          <Icon name="calendar" />
        </span>
      )}
    </span>
  );
}
