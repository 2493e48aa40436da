import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TaskFragment } from '../../net/generated/operations.ts';
import { workPath } from '../../shell/addresses.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { LESSON_TEXT } from '../../text/lessons.ts';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import { Icon } from '../icon.tsx';
import { GoalBar } from './goal-bar.tsx';
import { InvitationButton } from './invitations.tsx';
import { startTask, useMarkText, useTaskWords } from './task.ts';

/** Today's work comes before last week's, both before what cannot be started, and all before what is done. */
function urgency({ done, goal, isLate, awaitsAdmission }: TaskFragment): number {
  if (done >= goal) return 3;
  return awaitsAdmission ? 2 : Number(isLate);
}

/** Practice starts at once. Marked work opens its page, which has its rules, or its result. */
function TaskButton({ task }: { task: TaskFragment }): VNode {
  const shell = useShell();
  const text = useText(LESSON_TEXT);
  const markText = useMarkText();
  const { state, progress, time } = useTaskWords(task);
  const { id, title, mode, mark, done, goal } = task;
  const isMet = done >= goal;
  const isWaiting = task.awaitsAdmission && !isMet;
  const open = (): void => (mode === 'COUNT' ? startTask(shell, task) : shell.router.go(workPath(id)));
  const terms = [text.modes[mode], text.earned[mode], !isMet && time].filter(Boolean).join(' · ');
  return (
    <button type="button" class="task button framed" onClick={open}>
      <Icon name={isMet ? 'tick' : isWaiting ? 'padlock' : 'play'} />
      <bdi>{title}</bdi>
      <small class="state">{state}</small>
      <GoalBar done={done} goal={goal} />
      {mark === null ? (
        <small>{progress}</small>
      ) : (
        <strong>
          {text.mark}: {markText(mark)}
        </strong>
      )}
      <small class="terms">{isWaiting ? `${text.modes[mode]} · ${text.waiting}` : terms}</small>
    </button>
  );
}

/** An open room, or else the most urgent assignment, and the way to the rest. */
export function TaskBanner(): VNode {
  const { lessons } = useShell();
  const text = useText(LESSON_TEXT);
  const { close } = useText(COMMON_TEXT);
  const [isListing, setListing] = useState(false);
  const tasks = [...lessons.tasks.value].sort(
    (a, b) => urgency(a) - urgency(b) || a.dueAt.localeCompare(b.dueAt),
  );
  const entries = [
    ...lessons.invitations.value.map((one) => <InvitationButton key={one.roomId} invitation={one} />),
    ...tasks.map((task) => <TaskButton key={task.id} task={task} />),
  ];
  const [first, ...others] = entries;
  return (
    <section class="task-banner" aria-label={text.assignments}>
      {first}
      {others.length > 0 && (
        <Button
          icon="book"
          aria-label={`+${others.length}: ${text.assignments}`}
          onClick={() => setListing(true)}
        >
          +{others.length}
        </Button>
      )}
      {isListing && (
        <Dialog title={text.assignments} onDismiss={() => setListing(false)}>
          {entries}
          <div class="button-row">
            <Button onClick={() => setListing(false)}>{close}</Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}

/** How far an assignment has got, while it is played. */
export function TaskChip({ task: { title, game, done, goal } }: { task: TaskFragment }): VNode {
  const text = useText(LESSON_TEXT);
  return (
    <p class="task-chip plaque" role="img" aria-label={`${title}: ${text.progress[game](done, goal)}`}>
      <Icon name={done < goal ? 'target' : 'tick'} />
      <GoalBar done={done} goal={goal} />
      {done}/{goal}
    </p>
  );
}
