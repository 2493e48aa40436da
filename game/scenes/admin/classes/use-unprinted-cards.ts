import { effect, signal } from '@preact/signals';
import { useShell } from '../../../shell/shell.ts';
import type { Cards } from './sign-in-cards.tsx';

/** By class. They stay in memory alone, and only while the teacher who made them is signed in. */
const unprinted = signal<Record<string, Cards | null>>({});

effect(() => {
  if (!Object.values(unprinted.value).some(Boolean)) return;
  const askFirst = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', askFirst);
  return () => removeEventListener('beforeunload', askFirst);
});

/** The server cannot show a password again, so a class's new cards wait while the teacher is on other pages. */
export function useUnprintedCards(classId: string): [Cards | null, (cards: Cards | null) => void] {
  const { player } = useShell();
  function keep(cards: Cards | null): void {
    unprinted.value = { ...unprinted.peek(), [classId]: cards };
    const teacherId = player.peek()?.id;
    if (!cards || !teacherId) return;
    const stop = player.subscribe((now) => {
      if (now?.id === teacherId) return;
      unprinted.value = {};
      stop();
    });
  }
  return [unprinted.value[classId] ?? null, keep];
}
