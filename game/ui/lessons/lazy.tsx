// Only the members of a class download what this stands for.
import { computed, effect, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import type { BattleFragment } from '../../net/generated/operations.ts';
import { isWaitingRoom } from '../../shell/addresses.ts';
import { type Shell, useShell } from '../../shell/shell.ts';
import type * as Parts from './parts.ts';

/** For what no stamp of a class tells: being put in one, an extension, or a mark that was corrected. */
const REFRESH_MS = 60_000;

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
  setInterval(() => {
    if (accountId.peek() && !document.hidden && isWaitingRoom(router.path.peek())) void lessons.refresh();
  }, REFRESH_MS);
  lessons.all.subscribe((all) => {
    if (all.length === 0 || parts.peek()) return;
    import('./parts.ts').then(
      (loaded) => {
        if (parts.peek()) return;
        parts.value = loaded;
        loaded.followPause(shell);
        loaded.followWork(shell);
        loaded.showLessonNotices(shell);
      },
      (error: unknown) => (problem.value = error),
    );
  });
}

/** The player's assignments, on the Menu. With none, it shows its children. */
export function TaskBanner({ children }: { children: VNode | null }): VNode | null {
  const Banner = parts.value?.TaskBanner;
  return useShell().lessons.tasks.value.length > 0 && Banner ? <Banner /> : children;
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
