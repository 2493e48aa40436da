import { awaited, elapsedMs } from '../../../rules/live/room.ts';
import { isOutage } from '../../platform/database/outage.ts';
import type { Bus } from '../../platform/push/bus.ts';
import type { Sink } from '../../platform/push/latest.ts';
import { stepMsOf } from './games.ts';
import { type RoomKeeper, roomTopic } from './keeper.ts';
import type { RollCall } from './roll-call.ts';
import { momentOf, type StoredRoom } from './store.ts';

const TICK_MS = 200;
/** The host hears of answers and arrivals no more often than this. */
const HOST_GAP_MS = 150;
/** A room is read this often even with no news of it, in case some was lost. */
const CHECK_MS = 5_000;
/** Screens count down by themselves, through an outage too, and are put right once they are this far out. */
const DRIFT_MS = 1_000;
/** A stream that a round has waited on for this long may lead to a phone that is gone, and that could not say so. */
const DOUBT_MS = 15_000;

export interface Watcher extends Sink {
  playerId: string;
  /** In steady time. */
  since: number;
  /** Ends the stream. A game that is there opens another. */
  hangUp(): void;
}

/** What players are told of. An answer or an arrival changes none of it, so a round's messages grow with the players. */
const cueOf = (room: StoredRoom): string => {
  const { step, clock, settings, removedIds, nextCode } = room;
  // The host may call time for those with no limit after everyone else's is up.
  const longestMs = stepMsOf(room, { timeFactor: null });
  return JSON.stringify([step, clock.pausedAt, longestMs, settings, removedIds.length, nextCode]);
};

/** Everyone who has a stream on one room, on one server. The room is read once for them all, and they keep its clock. */
export class Audience {
  readonly #hosts = new Set<Watcher>();
  readonly #players = new Set<Watcher>();
  readonly #stopListening: () => void;
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS).unref();
  #hostTimer: NodeJS.Timeout | undefined;
  #cue: string;
  /** When the step began, by the time left that everyone was last told. */
  #toldStart: number;
  #checkedAt = -Infinity;
  #isBusy = false;

  constructor(
    public room: StoredRoom,
    private readonly keeper: RoomKeeper,
    private readonly roll: RollCall,
    bus: Bus,
  ) {
    this.#cue = cueOf(room);
    this.#toldStart = this.#start();
    this.#stopListening = bus.listen(roomTopic(room.id), (version) => {
      if (version && Number(version) <= this.room.version) return;
      this.#checkedAt = -Infinity;
      void this.#keepUp();
    });
  }

  add(watcher: Watcher, isHost: boolean): void {
    (isHost ? this.#hosts : this.#players).add(watcher);
  }

  /** Gives whether that was the last, in which case it has stopped. */
  remove(watcher: Watcher): boolean {
    this.#hosts.delete(watcher);
    this.#players.delete(watcher);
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
      this.#wakeAll();
    } else if (isNewer) this.#hostTimer ??= setTimeout(() => this.#wakeHosts(), HOST_GAP_MS).unref();
  }

  /** A stoppage of the server moves it on. */
  #start(): number {
    const moment = momentOf(this.keeper.services.clock);
    return (this.room.clock.pausedAt ?? moment.now) - elapsedMs(this.room.clock, moment);
  }

  #tick(): void {
    const hasClock = stepMsOf(this.room) !== Infinity;
    if (hasClock && this.#start() - this.#toldStart > DRIFT_MS) this.#wakeAll();
    if (this.room.phase === 'ASKING') this.#testSilentStreams();
    void this.#keepUp();
  }

  /** A player who does not come back is away after the usual silence, and the round waits no longer. */
  #testSilentStreams(): void {
    const moment = momentOf(this.keeper.services.clock);
    if (this.room.clock.pausedAt !== null || elapsedMs(this.room.clock, moment) < DOUBT_MS) return;
    const silent = new Set(awaited(this.room).map(({ playerId }) => playerId));
    // While most are still thinking, nobody is holding the round up.
    if (2 * silent.size > this.room.seats.filter(({ isAway }) => !isAway).length) return;
    for (const watcher of this.#players) {
      if (!silent.has(watcher.playerId) || moment.now - watcher.since < DOUBT_MS) continue;
      watcher.hangUp();
      this.roll.saw(watcher.playerId);
    }
  }

  #wakeAll(): void {
    this.#toldStart = this.#start();
    this.#wakeHosts();
    for (const watcher of this.#players) watcher.wake();
  }

  #wakeHosts(): void {
    clearTimeout(this.#hostTimer);
    this.#hostTimer = undefined;
    for (const watcher of this.#hosts) watcher.wake();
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
