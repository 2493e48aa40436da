import type { VNode } from 'preact';
import type { BattleFragment } from '../../net/generated/operations.ts';
import { useShell, useText } from '../../shell/shell.ts';
import { LESSON_TEXT } from '../../text/lessons.ts';
import { Icon, type IconName } from '../icon.tsx';
import { TaskChip } from './task-banner.tsx';

const Note = ({ icon, children }: { icon: IconName; children: string }): VNode => (
  <p class="task-chip worded plaque">
    <Icon name={icon} /> {children}
  </p>
);

/** What a battle has to do with the player's classes: whether a try counts, how far practice has got, or what it leaves out. */
export function BattleChip({ battle }: { battle: BattleFragment }): VNode | null {
  const { kind, scroll, assignmentId, keepsQuestionsBack, monstersBeaten } = battle;
  const text = useText(LESSON_TEXT);
  const task = useShell().lessons.task(assignmentId);
  if (kind === 'MARKED') {
    if (!scroll) return null;
    return scroll.isFirstTry ? (
      <Note icon="target">{text.firstTry}</Note>
    ) : (
      <Note icon="undo">{text.laterTry}</Note>
    );
  }
  if (task) return <TaskChip task={task} />;
  return keepsQuestionsBack && monstersBeaten === 0 ? <Note icon="padlock">{text.keptBack}</Note> : null;
}
