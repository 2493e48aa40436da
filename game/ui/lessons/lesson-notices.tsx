import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { RESUME_DELAY_MS } from '../../../rules/lessons/pauses.ts';
import type { TaskFragment } from '../../net/generated/operations.ts';
import { layer } from '../../shell/layers.ts';
import { type Shell, ShellContext, useShell, useText } from '../../shell/shell.ts';
import { ACCOUNT_TEXT } from '../../text/account.ts';
import { LESSON_TEXT } from '../../text/lessons.ts';
import { Icon } from '../icon.tsx';
import { HELD_OPEN, useModal } from '../use-modal.ts';
import { usePageId } from '../use-page-id.ts';
import { InvitationButton } from './invitations.tsx';

const TOLD_FOR_MS = 6_000;

function ClassPaused({ until }: { until: number }): VNode {
  const { lessons, seat, router, problem, typingField } = useShell();
  const text = useText(LESSON_TEXT);
  const { signOut } = useText(ACCOUNT_TEXT);
  const dialog = useModal();
  const titleId = usePageId();
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw(performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  // The run may have begun behind the cover, when its field could not take the focus.
  useEffect(() => () => void setTimeout(() => typingField.focus()), []);
  const leftMs = until - performance.now();
  const isEnding = leftMs <= RESUME_DELAY_MS;

  // The next class may need the laptop.
  function leave(): void {
    seat.signOut().then(
      () => router.replace('/'),
      (error: unknown) => (problem.value = error),
    );
  }

  return (
    <dialog ref={dialog} class="class-paused scroll hanging" aria-labelledby={titleId} {...HELD_OPEN}>
      <div class="dialog-body">
        <p class="class-paused-sign" aria-hidden="true">
          {isEnding ? Math.max(1, Math.ceil(leftMs / 1000)) : <Icon name="hourglass" />}
        </p>
        {/* Takes the focus, so that a key on its way presses nothing. */}
        <h2 id={titleId} tabIndex={-1} autofocus aria-live="polite">
          {isEnding ? text.getReady : text.paused}
        </h2>
        <p>{text.pauseIsFree}</p>
        {lessons.invitations.value.map((invitation) => (
          <InvitationButton key={invitation.roomId} invitation={invitation} />
        ))}
        <button type="button" class="class-paused-leave" onClick={leave}>
          {signOut}
        </button>
      </div>
    </dialog>
  );
}

function GoalMet({ task }: { task: TaskFragment }): VNode {
  const { lessons, sound } = useShell();
  useEffect(() => {
    sound.play('loot');
    const timer = setTimeout(() => (lessons.justMet.value = null), TOLD_FOR_MS);
    return () => clearTimeout(timer);
  }, [task.id]);
  return (
    <p class="notice plaque goal-met">
      <Icon name="trophy" />
      <span>
        <strong>{useText(LESSON_TEXT).goalMet}</strong> <bdi>{task.title}</bdi>
      </span>
    </p>
  );
}

function LessonNotices(): VNode {
  const { pausedUntil, justMet } = useShell().lessons;
  return (
    <>
      <div role="status">{justMet.value && <GoalMet task={justMet.value} />}</div>
      {pausedUntil.value !== null && <ClassPaused until={pausedUntil.value} />}
    </>
  );
}

export function showLessonNotices(shell: Shell): void {
  const root = document.createElement('div');
  root.className = 'lesson-notices';
  layer('notices').after(root);
  render(
    <ShellContext.Provider value={shell}>
      <LessonNotices />
    </ShellContext.Provider>,
    root,
  );
}
