// How a task is started and worded, on the Menu and on its own page.
import { FULL_MARK } from '../../../rules/lessons/marks.ts';
import type { TaskFragment } from '../../net/generated/operations.ts';
import { type Shell, useNotation, useText } from '../../shell/shell.ts';
import { LESSON_TEXT } from '../../text/lessons.ts';
import { useDueDate } from './due-date.ts';

export function startTask({ router, battleOrder }: Shell, { id, game }: TaskFragment): void {
  if (game !== 'BATTLE')
    return router.go(game === 'TYPING' ? '/countdown' : '/mastermind', { assignment: id });
  battleOrder.value = { kind: 'MAIN', assignmentId: id };
  router.go('/battle');
}

/** Such as "7.5 / 10", to the two decimals that the teacher sees. */
export function useMarkText(): (mark: number) => string {
  const { number } = useNotation();
  return (mark) => `${number(mark, { maximumFractionDigits: 2 })} / ${FULL_MARK}`;
}

interface TaskWords {
  /** When it is due, or that it is done. */
  state: string;
  progress: string;
  /** Null unless it is a battle. */
  time: string | null;
}

export function useTaskWords(task: TaskFragment): TaskWords {
  const { game, mode, done, goal, isLate, questionSeconds } = task;
  const text = useText(LESSON_TEXT);
  const dueDate = useDueDate()(task.dueAt);
  const openState = isLate ? text.wasDue(dueDate) : text.due(dueDate);
  const metState = isLate ? text.doneLate : text.done;
  const time = questionSeconds === null ? text.noClock : text.timeEach(durationOf(questionSeconds));
  return {
    state: done >= goal ? metState : openState,
    progress: (mode === 'ONCE_EACH' ? text.answered : text.progress[game])(done, goal),
    time: game === 'BATTLE' ? time : null,
  };
}

function durationOf(seconds: number): string {
  const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
  return [minutes > 0 && `${minutes} min`, rest > 0 && `${rest} s`].filter(Boolean).join(' ');
}
