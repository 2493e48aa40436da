import { batch, computed, signal } from '@preact/signals';
import { RACE_COUNTDOWN_MS } from '../../../../rules/live/race/heats.ts';
import type { RoomFragment } from '../../../net/generated/live.ts';
import type { RoomSession } from '../room-session.ts';
import { raceOf } from './race-of.ts';
import { Stopwatch } from './stopwatch.ts';

const BEATS = 3;
const GO_MS = 800;

export type Beat = 'READY' | number | 'GO';

function beatAt(nowMs: number): Beat | null {
  if (nowMs >= 0) return nowMs < GO_MS ? 'GO' : null;
  return nowMs < -1000 * BEATS ? 'READY' : Math.ceil(-nowMs / 1000);
}

/** The open heat's countdown and stopwatch. Every screen counts from the server's clock, so they all say "go" together. */
export class HeatClock {
  /** Null once the heat is under way, and when none is open. */
  readonly beat = signal<Beat | null>(null);
  /** Null unless a heat is open. */
  readonly heat = signal<{ number: number; stopwatch: Stopwatch } | null>(null);
  readonly hasStarted = computed(
    () => this.heat.value !== null && [null, 'GO'].some((beat) => beat === this.beat.value),
  );
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly session: RoomSession) {
    this.#hear(session.room.peek());
  }

  /** Returns the function that stops it. */
  start(): () => void {
    const stop = this.session.room.subscribe((room) => this.#hear(room));
    return () => {
      stop();
      clearTimeout(this.#timer);
    };
  }

  #hear(room: RoomFragment): void {
    const { heat: number, heatMs } = raceOf(room);
    const nowMs = (heatMs ?? 0) + (room.isPaused ? 0 : this.session.ageMs);
    const last = this.heat.peek();
    const open = last?.number === number ? last : { number, stopwatch: new Stopwatch(nowMs) };
    if (heatMs !== null) open.stopwatch.hear(nowMs, room.isPaused);
    batch(() => {
      this.heat.value = heatMs === null ? null : open;
      this.#count();
    });
  }

  #count(): void {
    clearTimeout(this.#timer);
    const nowMs = this.heat.peek()?.stopwatch.nowMs ?? Infinity;
    this.beat.value = beatAt(nowMs);
    if (nowMs >= GO_MS || this.session.room.peek().isPaused) return;
    this.#timer = setTimeout(() => this.#count(), 1 + (nowMs < 0 ? -nowMs % 1000 : GO_MS - nowMs));
  }
}

/** The caller's time for the open heat. A clock shows this much until the countdown is over. */
export const typingMsOf = ({ totalMs }: RoomFragment): number => (totalMs ?? Infinity) - RACE_COUNTDOWN_MS;
