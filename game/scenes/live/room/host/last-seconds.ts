import { computed } from '@preact/signals';
import type { RoomContext } from '../../room-context.ts';

const TICKING_SECONDS = 5;

/** Ticks as a round runs out. Returns the function that stops it. */
export function tickLastSeconds({ session, shell }: RoomContext): () => void {
  const secondsLeft = computed(() =>
    session.room.value.phase === 'ASKING' ? Math.ceil((session.remainingMs.value ?? 0) / 1000) : 0,
  );
  return secondsLeft.subscribe(
    (seconds) => seconds > 0 && seconds <= TICKING_SECONDS && shell.sound.play('tick'),
  );
}
