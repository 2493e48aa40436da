import { isOutage } from '../../platform/database/outage.ts';
import type { Bus } from '../../platform/push/bus.ts';
import type { Sink } from '../../platform/push/latest.ts';
import { type RoomKeeper, roomTopic } from './keeper.ts';
import type { RollCall } from './roll-call.ts';
import type { StoredRoom } from './store.ts';

const TICK_MS = 200;
/** The host hears of answers and arrivals no more often than this. */
const HOST_GAP_MS = 150;
/** A room is read this often even with no news of it, in case some was lost. */
const CHECK_MS = 5_000;

/** What players are told of. An answer or an arrival changes none of it, so a round's messages grow with the players. */
const cueOf = ({ step, clock, settings, removedIds, nextCode }: StoredRoom): string =>
  JSON.stringify([step, clock.pausedAt, settings, removedIds.length, nextCode]);

/** Everyone who has a stream on one room, on one server. The room is read once for them all, and they keep its clock. */
export class Audience {
  readonly #hosts = new Set<Sink>();
  readonly #players = new Set<Sink>();
  readonly #stopListening: () => void;
  readonly #ticker = setInterval(() => void this.#keepUp(), TICK_MS).unref();
  #hostTimer: NodeJS.Timeout | undefined;
  #cue: string;
  #checkedAt = -Infinity;
  #isBusy = false;

  constructor(
    public room: StoredRoom,
    private readonly keeper: RoomKeeper,
    private readonly roll: RollCall,
    bus: Bus,
  ) {
    this.#cue = cueOf(room);
    this.#stopListening = bus.listen(roomTopic(room.id), (version) => {
      if (version && Number(version) <= this.room.version) return;
      this.#checkedAt = -Infinity;
      void this.#keepUp();
    });
  }

  add(sink: Sink, isHost: boolean): void {
    (isHost ? this.#hosts : this.#players).add(sink);
  }

  /** Gives whether that was the last, in which case it has stopped. */
  remove(sink: Sink): boolean {
    this.#hosts.delete(sink);
    this.#players.delete(sink);
    if (this.#hosts.size + this.#players.size > 0) return false;
    this.#stopListening();
    clearInterval(this.#ticker);
    clearTimeout(this.#hostTimer);
    return true;
  }

  show(room: StoredRoom): void {
    if (room.version < this.room.version) return;
    const [cue, isNewer] = [cueOf(room), room.version > this.room.version];
    this.room = room;
    if (cue !== this.#cue) {
      this.#cue = cue;
      this.#wakeHosts();
      for (const sink of this.#players) sink.wake();
    } else if (isNewer) this.#hostTimer ??= setTimeout(() => this.#wakeHosts(), HOST_GAP_MS).unref();
  }

  #wakeHosts(): void {
    clearTimeout(this.#hostTimer);
    this.#hostTimer = undefined;
    for (const sink of this.#hosts) sink.wake();
  }

  async #keepUp(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      do {
        if (performance.now() - this.#checkedAt > CHECK_MS) {
          this.#checkedAt = performance.now();
          this.show(await this.keeper.read(this.room.id));
        }
        await this.keeper.settle(await this.roll.take(this.room));
      } while (this.#checkedAt === -Infinity);
    } catch (error) {
      this.#checkedAt = -Infinity;
      // Streams outlast an outage of the database, and catch up after it.
      if (!isOutage(error)) for (const sink of [...this.#hosts, ...this.#players]) sink.fail(error as Error);
    } finally {
      this.#isBusy = false;
    }
  }
}
