import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';
import { ABANDONED_AFTER_MS } from '../../../rules/live/room.ts';
import { Failure } from '../../platform/errors.ts';
import { isUuid } from '../../platform/ids.ts';
import { inGroups } from '../../platform/in-groups.ts';
import type { Bus } from '../../platform/push/bus.ts';
import { classTopic } from '../../platform/push/topics.ts';
import type { Services } from '../../platform/services.ts';
import { gameOf } from './games.ts';
import { lockRoom, momentOf, readRoom, type StoredRoom, writeRoom } from './store.ts';

/** A player's name or extra time can change with no new version of their room. */
const REREAD_MS = 5_000;

export const roomTopic = (id: string): string => `room:${id}`;

export const noSuchRoom = (): Failure => new Failure('NOT_FOUND', { message: 'You are in no such room.' });

const isAbandoned = ({ phase, touchedAt }: StoredRoom, now: number): boolean =>
  phase !== 'ENDED' && now - touchedAt > ABANDONED_AFTER_MS;

/** What decides whom a room's class is shown an invitation. */
const doorOf = ({ phase, settings, seats }: StoredRoom): string =>
  [phase === 'ENDED', settings.isLocked, seats.length].join();

/** It gives the room that it was given to change nothing, and 'SEATS' if it has changed those in the database. */
export type Change = (
  room: StoredRoom,
  manager: EntityManager,
) => StoredRoom | 'SEATS' | Promise<StoredRoom | 'SEATS'>;

/**
 * A server's way to its rooms. The database is the only record: what is remembered here saves reading a room again while
 * its version stands, and every write is guarded by the row.
 */
export class RoomKeeper {
  readonly #known = new LRUCache<string, { room: StoredRoom; readAt: number }>({ max: 200 });
  readonly #settling = new Map<string, Promise<StoredRoom>>();

  constructor(
    readonly services: Services,
    private readonly bus: Bus,
    private readonly onNews: (room: StoredRoom) => void,
  ) {}

  /** It may be out of date. */
  remembered(id: string): StoredRoom | undefined {
    return this.#known.get(id)?.room;
  }

  /** Those who ask together share one read of each room, as when a whole class comes back. */
  readonly read = inGroups(async (ids: string[]) => {
    const reads = new Map([...new Set(ids)].map((id) => [id, this.#read(id)]));
    await Promise.allSettled(reads.values());
    return ids.map((id) => reads.get(id) as Promise<StoredRoom>);
  });

  async #read(id: string): Promise<StoredRoom> {
    const known = this.#known.get(id);
    const readAt = this.services.clock.steady();
    const isRecent = known !== undefined && readAt - known.readAt < REREAD_MS;
    const room = isUuid(id) && (await readRoom(this.services.db.manager, id, known?.room, isRecent));
    if (!room) throw noSuchRoom();
    return this.#learn(room, room === known?.room ? undefined : readAt);
  }

  /** Behind the room's lock, in one transaction. */
  async change(id: string, change: Change): Promise<StoredRoom> {
    const { db, clock } = this.services;
    if (!isUuid(id)) throw noSuchRoom();
    const { before, after } = await db.transaction(async (manager) => {
      const version = await lockRoom(manager, id);
      const known = this.remembered(id);
      const before = known?.version === version ? known : await readRoom(manager, id, known);
      if (!before) throw noSuchRoom();
      const changed = await change(before, manager);
      if (changed === before) return { before, after: before };
      const after = changed === 'SEATS' ? await readRoom(manager, id, before) : changed;
      return { before, after: await writeRoom(manager, after ?? before, clock) };
    });
    if (after.classId && doorOf(after) !== doorOf(before)) this.bus.publish(classTopic(after.classId));
    return after === before ? this.#learn(after) : this.wrote(after);
  }

  /** Tells everyone of a version that this server has just committed. */
  wrote(room: StoredRoom): StoredRoom {
    const latest = this.#learn(room);
    this.bus.publish(roomTopic(room.id), String(latest.version));
    return latest;
  }

  /** The same after a statement of the caller's own. `patch` makes of the version before what a read would give. */
  async patched(id: string, version: number, patch: (room: StoredRoom) => StoredRoom): Promise<StoredRoom> {
    const known = this.remembered(id);
    if (known?.version === version - 1) return this.wrote({ ...patch(known), version });
    return this.wrote(known && known.version >= version ? known : await this.read(id));
  }

  /** Does whatever the clock or the last answer has made due. Any server may, and the lock lets only one. */
  settle(room: StoredRoom): Promise<StoredRoom> {
    const { id } = room;
    const due = (current: StoredRoom): 'end' | 'advance' | null => {
      const moment = momentOf(this.services.clock);
      if (isAbandoned(current, moment.now)) return 'end';
      return gameOf(current).isDue(current, moment) ? 'advance' : null;
    };
    if (!due(room)) return Promise.resolve(room);
    const settling =
      this.#settling.get(id) ??
      this.change(id, (current, manager) => {
        const move = due(current);
        return move ? gameOf(current)[move](current, manager, this.services) : current;
      }).finally(() => this.#settling.delete(id));
    this.#settling.set(id, settling);
    return settling.then((settled) => (settled.version < room.version ? room : settled));
  }

  #learn(room: StoredRoom, readAt?: number): StoredRoom {
    const known = this.#known.get(room.id);
    if (known && (known.room === room || known.room.version > room.version)) return known.room;
    this.#known.set(room.id, { room, readAt: readAt ?? known?.readAt ?? -Infinity });
    this.onNews(room);
    return room;
  }
}
