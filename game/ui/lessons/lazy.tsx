// Only the members of a class download what this stands for.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import type { BattleFragment } from '../../net/generated/operations.ts';
import { isWaitingRoom } from '../../shell/addresses.ts';
import { type Shell, useShell } from '../../shell/shell.ts';
import { followNews } from './follow-news.ts';
import type * as Parts from './parts.ts';

const parts = signal<typeof Parts | null>(null);

export function followLessons(shell: Shell): void {
  const { lessons, player, router, problem } = shell;
  const accountId = computed(() => (player.value?.isGuest === false ? player.value.id : null));
  accountId.subscribe(() => lessons.forget());
  let askedFor: string | null = null;
  effect(() => {
    const path = router.path.value;
    const isDue =
      accountId.value !== askedFor || isWaitingRoom(path) || (path === '/game-over' && parts.peek());
    askedFor = accountId.value;
    if (askedFor && isDue) untracked(() => void lessons.refresh());
  });
  // The news leaves out the player's own progress, which another tab or device may have made.
  document.addEventListener('visibilitychange', () => {
    if (accountId.peek() && !document.hidden && isWaitingRoom(router.path.peek())) void lessons.refresh();
  });
  followNews(shell, accountId);
  effect(() => {
    const isWanted =
      lessons.all.value.length + lessons.invitations.value.length > 0 || lessons.isPaused.value;
    if (!isWanted || parts.peek()) return;
    import('./parts.ts').then(
      (loaded) => {
        if (parts.peek()) return;
        parts.value = loaded;
        loaded.showInvitations(shell);
        loaded.showLessonNotices(shell);
      },
      (error: unknown) => (problem.value = error),
    );
  });
}

/** The player's invitations and assignments, on the Menu. With none, it shows its children. */
export function TaskBanner({ children }: { children: VNode | null }): VNode | null {
  const Banner = parts.value?.TaskBanner;
  return useShell().lessons.hasBanner.value && Banner ? <Banner /> : children;
}

export function TaskProgress({ id }: { id: string | null | undefined }): VNode | null {
  const task = useShell().lessons.task(id);
  const Chip = parts.value?.TaskChip;
  return task && Chip ? <Chip task={task} /> : null;
}

export function BattleChip({ battle }: { battle: BattleFragment }): VNode | null {
  const Chip = parts.value?.BattleChip;
  return Chip ? <Chip battle={battle} /> : null;
}
