import type { News } from '../../generated/schema.ts';
import { isOutage } from '../../platform/database/outage.ts';
import type { Context } from '../../platform/graphql/context.ts';
import type { Bus } from '../../platform/push/bus.ts';
import { latest, type Sink } from '../../platform/push/latest.ts';
import { CLASSES_TOPIC, classTopic } from '../../platform/push/topics.ts';
import type { Clock } from '../../platform/services.ts';
import { slicesOf } from '../../platform/slices.ts';
import { type Bulletin, isOutrun, liveClassIds, type OwnNews, ownNews, readBulletins } from './bulletins.ts';

/** How often it looks at the clock, which takes no query. */
const TICK_MS = 500;
/** Every class is read this often, for what a command changed, or a server that died before it could say so. */
const CHECK_MS = 60_000;
/** In ordinary rows. */
const CLASS_WEIGHT = 25;

interface Reader {
  sink: Sink;
  /** As JSON. */
  told: string;
}

/**
 * One server's copy of every class's news. A class is read once when it changes, whoever listens, so opening a stream or
 * polling takes no query. With no stream open it only notes what has changed.
 */
export class NewsDesk {
  readonly #bulletins = new Map<string, Bulletin>();
  readonly #classesOf = new Map<string, Set<string>>();
  readonly #readers = new Map<string, Set<Reader>>();
  readonly #followed = new Map<string, () => void>();
  readonly #stale = new Set<string>();
  #checkedAt = -Infinity;
  #ticker: NodeJS.Timeout | undefined;
  #reading: Promise<unknown> = Promise.resolve();
  #nextReading: Promise<void> | null = null;

  constructor(
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {
    bus.listen(CLASSES_TOPIC, () => {
      this.#checkedAt = -Infinity;
      this.#keepUp();
    });
  }

  async read(playerId: string): Promise<News> {
    await this.#catchUp();
    return this.#shownTo(playerId);
  }

  async watch(playerId: string): Promise<AsyncIterable<News>> {
    await this.#catchUp();
    return latest(
      (sink) => this.#add(playerId, { sink, told: JSON.stringify(this.#newsOf(playerId)) }),
      () => this.#shownTo(playerId),
    );
  }

  #add(playerId: string, reader: Reader): () => void {
    const readers = this.#readers.get(playerId) ?? new Set();
    this.#readers.set(playerId, readers.add(reader));
    this.#ticker ??= setInterval(() => this.#keepUp(), TICK_MS).unref();
    return () => {
      if (readers.delete(reader) && readers.size === 0) this.#readers.delete(playerId);
      if (this.#readers.size > 0) return;
      clearInterval(this.#ticker);
      this.#ticker = undefined;
    };
  }

  #newsOf(playerId: string): OwnNews {
    const bulletins = [...(this.#classesOf.get(playerId) ?? [])].flatMap(
      (id) => this.#bulletins.get(id) ?? [],
    );
    return ownNews(bulletins, playerId);
  }

  #shownTo(playerId: string): News {
    const { pausedUntil, ...news } = this.#newsOf(playerId);
    return { ...news, pauseLeftMs: Math.max(0, Math.round(pausedUntil - this.clock.steady())) };
  }

  #keepUp(): void {
    if (this.#readers.size === 0 || this.#nextReading) return;
    this.#catchUp().catch((error: unknown) => {
      // Streams outlast an outage of the database, and catch up after it.
      if (isOutage(error)) return;
      for (const readers of this.#readers.values()) for (const { sink } of readers) sink.fail(error as Error);
    });
  }

  /** Ends once all that was known to have changed when it was called has been read. Readings never overlap. */
  #catchUp(): Promise<void> {
    if (this.#nextReading) return this.#nextReading;
    const next = this.#reading.then(() => {
      this.#nextReading = null;
      return this.#readStale();
    });
    this.#reading = next.catch(() => undefined);
    return (this.#nextReading = next);
  }

  async #readStale(): Promise<void> {
    const { bus, clock } = this;
    try {
      if (clock.steady() - this.#checkedAt >= CHECK_MS) {
        this.#checkedAt = clock.steady();
        for (const id of await liveClassIds(bus.db.manager)) this.#follow(id);
        for (const id of this.#followed.keys()) this.#stale.add(id);
      }
      for (const bulletin of this.#bulletins.values())
        if (isOutrun(bulletin, clock)) this.#stale.add(bulletin.classId);
      for await (const ids of slicesOf([...this.#stale], () => CLASS_WEIGHT)) {
        for (const id of ids) this.#stale.delete(id);
        const read = await readBulletins(bus.db.manager, ids, clock);
        const byId = new Map(read.map((bulletin) => [bulletin.classId, bulletin]));
        for (const playerId of new Set(ids.flatMap((id) => this.#file(id, byId.get(id)))))
          this.#tell(playerId);
      }
    } catch (error) {
      this.#checkedAt = -Infinity;
      throw error;
    }
  }

  /** It comes before the class is read, so that no change falls between the two. */
  #follow(classId: string): void {
    if (this.#followed.has(classId)) return;
    const hear = (): void => {
      this.#stale.add(classId);
      this.#keepUp();
    };
    this.#followed.set(classId, this.bus.listen(classTopic(classId), hear));
  }

  /** Gives the pupils, old and new, to whom it may be news. */
  #file(classId: string, bulletin: Bulletin | undefined): string[] {
    const last = this.#bulletins.get(classId);
    if (bulletin && JSON.stringify(bulletin) === JSON.stringify(last)) return [];
    const [before, after] = [Object.keys(last?.pupils ?? {}), Object.keys(bulletin?.pupils ?? {})];
    for (const playerId of before) {
      const classes = this.#classesOf.get(playerId);
      if (classes?.delete(classId) && classes.size === 0) this.#classesOf.delete(playerId);
    }
    for (const playerId of after)
      this.#classesOf.set(playerId, (this.#classesOf.get(playerId) ?? new Set<string>()).add(classId));
    if (bulletin) this.#bulletins.set(classId, bulletin);
    else {
      this.#followed.get(classId)?.();
      this.#followed.delete(classId);
      this.#bulletins.delete(classId);
    }
    return [...before, ...after];
  }

  #tell(playerId: string): void {
    for (const reader of this.#readers.get(playerId) ?? []) {
      const news = JSON.stringify(this.#newsOf(playerId));
      if (news !== reader.told) reader.sink.wake();
      reader.told = news;
    }
  }
}

const desks = new WeakMap<Bus, NewsDesk>();

export function deskOf({ bus, clock }: Context): NewsDesk {
  const desk = desks.get(bus) ?? new NewsDesk(bus, clock);
  desks.set(bus, desk);
  return desk;
}
