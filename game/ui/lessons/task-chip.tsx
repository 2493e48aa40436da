import type { VNode } from 'preact';
import type { TaskFragment } from '../../net/generated/operations.ts';
import { useText } from '../../shell/shell.ts';
import { LESSON_TEXT } from '../../text/lessons.ts';
import { Icon } from '../icon.tsx';
import { GoalBar } from './goal-bar.tsx';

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
