import { batch, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { ApiError, Client, Operation } from '../../net/client.ts';
import { RoomDocument, type RoomFragment, WatchRoomDocument } from '../../net/generated/live.ts';

export const TICK_MS = 250;

/** One room as this tab knows it, kept up to date until it is closed. */
export class RoomSession {
  readonly #room: Signal<RoomFragment>;
  readonly #remainingMs = signal<number | null>(null);
  readonly #gone = signal<ApiError | null>(null);
  /** Replies and snapshots both go in, and an older version never replaces a newer. */
  readonly room: ReadonlySignal<RoomFragment>;
  /** What is left of the caller's own time for this step. It ticks, stops in a pause, and is null with no clock. */
  readonly remainingMs: ReadonlySignal<number | null> = this.#remainingMs;
  /** A refusal that is final, such as a removal. */
  readonly gone: ReadonlySignal<ApiError | null> = this.#gone;
  readonly #stopWatching: () => void;
  #ticker: ReturnType<typeof setInterval> | undefined;
  #takenAt = 0;
  #isClosed = false;

  private constructor(
    private readonly client: Client,
    first: RoomFragment,
  ) {
    this.room = this.#room = signal(first);
    this.#take(first);
    this.#stopWatching = client.watch({
      subscription: WatchRoomDocument,
      query: RoomDocument,
      variables: { id: first.id },
      onData: ({ room }) => this.#take(room),
      onError: (refusal) => (this.#gone.value = refusal),
    });
  }

  static async open(client: Client, id: string): Promise<RoomSession> {
    return new RoomSession(client, (await client.send(RoomDocument, { id })).room);
  }

  /** How old the clocks in `room` are. */
  get ageMs(): number {
    return performance.now() - this.#takenAt;
  }

  /** For any operation whose one field is the whole room. It is retried until it has a reply, and throws a refusal. */
  async send<Variables>(
    operation: Operation<Record<string, RoomFragment>, Variables>,
    variables: Variables,
  ): Promise<void> {
    for (const room of Object.values(await this.client.send(operation, variables))) this.#take(room);
  }

  close(): void {
    this.#isClosed = true;
    this.#stopWatching();
    clearInterval(this.#ticker);
  }

  #take(room: RoomFragment): void {
    if (this.#isClosed || room.version < this.#room.peek().version) return;
    const { remainingMs, isPaused } = room;
    clearInterval(this.#ticker);
    this.#takenAt = performance.now();
    batch(() => {
      this.#room.value = room;
      this.#remainingMs.value = remainingMs;
    });
    if (!remainingMs || isPaused) return;
    const endsAt = performance.now() + remainingMs;
    this.#ticker = setInterval(() => {
      this.#remainingMs.value = Math.max(0, endsAt - performance.now());
    }, TICK_MS);
  }
}
