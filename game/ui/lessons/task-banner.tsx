import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TaskFragment } from '../../net/generated/operations.ts';
import { type Shell, useShell, useText } from '../../shell/shell.ts';
import { COMMON_TEXT } from '../../text/common.ts';
import { LESSON_TEXT } from '../../text/lessons.ts';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import { Icon } from '../icon.tsx';
import { useDueDate } from './due-date.ts';
import { GoalBar } from './goal-bar.tsx';

/** So that work set during a lesson reaches those who wait on the Menu. */
const REFRESH_MS = 20_000;

function start({ router, battleOrder }: Shell, { id, game }: TaskFragment): void {
  if (game !== 'BATTLE')
    return router.go(game === 'TYPING' ? '/countdown' : '/mastermind', { assignment: id });
  battleOrder.value = { kind: 'MAIN', assignmentId: id };
  router.go('/battle');
}

/** Today's work comes before last week's, and both before what is done. */
const urgency = ({ done, goal, isLate }: TaskFragment): number => (done < goal ? Number(isLate) : 2);

function TaskButton({ task }: { task: TaskFragment }): VNode {
  const shell = useShell();
  const text = useText(LESSON_TEXT);
  const dueDate = useDueDate()(task.dueAt);
  const { title, game, done, goal, isLate } = task;
  const isMet = done >= goal;
  const openState = isLate ? text.wasDue(dueDate) : text.due(dueDate);
  const metState = isLate ? text.doneLate : text.done;
  return (
    <button type="button" class="task button framed" onClick={() => start(shell, task)}>
      <Icon name={isMet ? 'tick' : 'play'} />
      <bdi>{title}</bdi>
      <small>{isMet ? metState : openState}</small>
      <GoalBar done={done} goal={goal} />
      <small>{text.progress[game](done, goal)}</small>
    </button>
  );
}

/** The most urgent assignment, one click from being played, and the way to the rest. */
export function TaskBanner(): VNode {
  const { lessons } = useShell();
  const text = useText(LESSON_TEXT);
  const { close } = useText(COMMON_TEXT);
  const [isListing, setListing] = useState(false);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || void lessons.refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const tasks = [...lessons.tasks.value].sort(
    (a, b) => urgency(a) - urgency(b) || a.dueAt.localeCompare(b.dueAt),
  );
  const [first, ...others] = tasks;
  return (
    <section class="task-banner" aria-label={text.assignments}>
      {first && <TaskButton task={first} />}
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
          {tasks.map((task) => (
            <TaskButton key={task.id} task={task} />
          ))}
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
