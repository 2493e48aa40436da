import { LRUCache } from 'lru-cache';
import type * as Api from '../../generated/schema.ts';
import { type Context, signedIn } from '../../platform/graphql/context.ts';
import type { Bus } from '../../platform/push/bus.ts';
import { latest } from '../../platform/push/latest.ts';
import type { Services } from '../../platform/services.ts';
import { Audience, type Watcher } from './audience.ts';
import { RoomKeeper } from './keeper.ts';
import { Course } from './race/course.ts';
import { RollCall } from './roll-call.ts';
import type { StoredRoom } from './store.ts';
import { roomView, seatOf } from './views.ts';

const IDLE_COURSE_MS = 60_000;

/** All that one server holds of its rooms. */
export class Hall {
  readonly keeper: RoomKeeper;
  readonly #audiences = new Map<string, Audience>();
  readonly #rolls = new LRUCache<string, RollCall>({ max: 2_000 });
  readonly #courses = new LRUCache<string, Course>({
    ttl: IDLE_COURSE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    dispose: (course) => course.close(),
  });

  constructor(
    services: Services,
    private readonly bus: Bus,
  ) {
    this.keeper = new RoomKeeper(services, bus, (room) => this.#audiences.get(room.id)?.show(room));
  }

  /** The room as it now stands, for its host or one of its players, who is then known to be there. */
  async visit(id: string, playerId: string): Promise<StoredRoom> {
    const room = await this.keeper.read(id);
    if (seatOf(room, playerId)) this.#rollOf(room).saw(playerId);
    return this.keeper.settle(await this.#rollOf(room).take(room));
  }

  /** Only a client that `reopens` its stream is hung up on: any other would miss the rest of the game. */
  async watch(id: string, playerId: string, reopens = false): Promise<AsyncIterable<Api.Room>> {
    const { keeper, bus } = this;
    const room = await this.visit(id, playerId);
    const [roll, isHost] = [this.#rollOf(room), room.hostId === playerId];
    const audience = this.#audiences.get(room.id) ?? new Audience(room, keeper, roll, bus);
    this.#audiences.set(room.id, audience);
    // A new audience may have begun from an older read, from before this player had a seat.
    audience.show(keeper.remembered(id) ?? room);
    const since = keeper.services.clock.steady();
    const stream: AsyncIterableIterator<Api.Room> = latest(
      (sink) => {
        const watcher: Watcher = {
          ...sink,
          playerId,
          since,
          hangUp: () => void (reopens && stream.return?.()),
        };
        const release = isHost ? null : roll.hold(playerId);
        audience.add(watcher, isHost);
        return () => {
          release?.();
          if (audience.remove(watcher)) this.#audiences.delete(room.id);
        };
      },
      () => roomView(audience.room, playerId, keeper.services.clock),
    );
    return stream;
  }

  /** A race as this server remembers it, if it has been listening and has heard of nothing newer. */
  followed(id: string): StoredRoom | undefined {
    const [room, course] = [this.keeper.remembered(id), this.#courses.get(id)];
    return room && course?.isCurrent(room) ? room : undefined;
  }

  courseOf({ id }: StoredRoom): Course {
    const known = this.#courses.get(id);
    if (known) return known;
    const course = new Course(id, this.bus, this.keeper.services.clock);
    this.#courses.set(id, course);
    return course;
  }

  #rollOf({ id }: StoredRoom): RollCall {
    const roll = this.#rolls.get(id) ?? new RollCall(this.keeper);
    this.#rolls.set(id, roll);
    return roll;
  }
}

const halls = new WeakMap<Bus, Hall>();

export function hallOf({ bus, clock, entropy }: Context): Hall {
  const hall = halls.get(bus) ?? new Hall({ db: bus.db, clock, entropy }, bus);
  halls.set(bus, hall);
  return hall;
}

/** For someone who is not in it: the room, once whatever its clock has made due is done. */
export async function currentRoom(context: Context, id: string): Promise<StoredRoom> {
  const { keeper } = hallOf(context);
  return keeper.settle(await keeper.read(id));
}

export const shownTo = (context: Context, room: StoredRoom): Api.Room =>
  roomView(room, signedIn(context).id, context.clock);
