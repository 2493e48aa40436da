import type { VNode } from 'preact';
import './goal-bar.css';

/** Only a picture: the figures stand beside it. */
export function GoalBar({ done, goal }: { done: number; goal: number }): VNode {
  return (
    <span class={done < goal ? 'goal-bar' : 'goal-bar met'} aria-hidden="true">
      <span style={{ width: `${(100 * done) / goal}%` }} />
    </span>
  );
}
