import type { DocumentNode } from 'graphql';
import { isOutage } from '../database/outage.ts';
import { Failure } from '../errors.ts';
import type { Context } from '../graphql/context.ts';
import { LARGEST_GROUP } from '../in-groups.ts';
import { Refusal } from '../limits/refusal.ts';
import type { Monitor } from '../monitoring/monitor.ts';
import type { Clock } from '../services.ts';
import type { Bus } from './bus.ts';
import { loginTopic } from './logins.ts';
import type { Stream } from './stream.ts';

/** Each document that is open is held in memory, parsed. */
export const STREAM_LIMITS = { player: 8, server: 10_000, documents: 200 };
/** Long enough that tabs which push each other out cost nothing. */
const RETRY_AFTER_MS = 60_000;
const TICK_MS = 200;
export const RECHECK_MS = 15_000;
/** They share their statements with requests, which must not wait behind thousands. */
const RECHECKS_A_TICK = 2 * LARGEST_GROUP;

const tooMany = (limit: string): Refusal =>
  new Refusal(429, 'TOO_MANY_REQUESTS', { limit, retryAfterMs: RETRY_AFTER_MS });

interface Entry {
  stream: Stream;
  context: Context;
  checkedAt: number;
}

/** Entries by a key, the oldest first. */
class Groups<Key> extends Map<Key, Set<Entry>> {
  join(key: Key, entry: Entry): void {
    const group = this.get(key) ?? new Set();
    this.set(key, group.add(entry));
    entry.stream.onEnd(() => group.delete(entry) && group.size === 0 && this.delete(key));
  }
}

/** One server's streams: how many there may be, and when each must end. One timer serves them all. */
export class OpenStreams {
  readonly #all = new Set<Entry>();
  readonly #byCaller = new Groups<string>();
  readonly #byAddress = new Groups<string>();
  readonly #byDocument = new Groups<DocumentNode>();
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS).unref();
  #isClosed = false;

  constructor(
    private readonly bus: Bus,
    private readonly clock: Clock,
    private readonly monitor: Monitor,
    private readonly limits = STREAM_LIMITS,
  ) {
    bus.listen(loginTopic(), () => {
      for (const entry of this.#all) entry.checkedAt = -Infinity;
    });
  }

  /** It makes room by ending an older stream, which is likelier to be a dead one, or else throws a Refusal. */
  add(stream: Stream, context: Context, document: DocumentNode): void {
    if (this.#isClosed) stream.end();
    if (!stream.isOpen) return;
    const { address, caller } = context;
    const callerKey = caller?.id ?? address;
    if (!this.#byDocument.has(document) && this.#byDocument.size >= this.limits.documents)
      throw tooMany('streamDocuments');
    const own = this.#byCaller.get(callerKey);
    if (own && own.size >= this.limits.player) this.#pushOut(own, 'streams');
    if (this.#all.size >= this.limits.server) this.#pushOut(this.#greedierThan(address), 'allStreams');

    // It is checked at the next tick, since its login may have ended while it was starting.
    const entry = { stream, context, checkedAt: -Infinity };
    this.#all.add(entry);
    stream.onEnd(() => this.#all.delete(entry));
    this.#byCaller.join(callerKey, entry);
    this.#byAddress.join(address, entry);
    this.#byDocument.join(document, entry);
    stream.onEnd(this.monitor.countStream(context.trace));
    stream.onEnd(
      this.bus.listen(loginTopic(caller?.id), (payload) => {
        if (payload === null) entry.checkedAt = -Infinity;
        else void this.#recheck(entry);
      }),
    );
  }

  /** Their clients come back, to this server or another. */
  close(): void {
    this.#isClosed = true;
    clearInterval(this.#ticker);
    for (const { stream } of this.#all) stream.end();
  }

  #pushOut([oldest]: Set<Entry>, limit: string): void {
    oldest?.stream.end({ errors: [tooMany(limit).toJSON()] });
  }

  /** The streams of the address that has most, so that no address can keep the rest out. */
  #greedierThan(address: string): Set<Entry> {
    const most = [...this.#byAddress.values()].reduce((one, other) => (other.size > one.size ? other : one));
    if (most.size <= (this.#byAddress.get(address)?.size ?? 0) + 1) throw tooMany('allStreams');
    return most;
  }

  #tick(): void {
    const [now, dueAt] = [performance.now(), this.clock.steady() - RECHECK_MS];
    const due: Entry[] = [];
    for (const entry of this.#all) {
      entry.stream.keepAlive(now);
      if (entry.checkedAt <= dueAt) due.push(entry);
    }
    if (due.length > RECHECKS_A_TICK) due.sort((one, other) => one.checkedAt - other.checkedAt || 0);
    for (const entry of due.slice(0, RECHECKS_A_TICK)) void this.#recheck(entry);
  }

  /** Look-ups that are made together share their statements. */
  async #recheck(entry: Entry): Promise<void> {
    const { stream, context } = entry;
    if (!context.caller) return;
    entry.checkedAt = this.clock.steady();
    try {
      const player = await context.findCaller();
      if (player?.id !== context.caller.id) stream.end({ errors: [new Failure('SIGN_IN_NEEDED').toJSON()] });
      else if (player.role === context.caller.role) return;
      else if (player.role === 'PLAYER') stream.end({ errors: [new Failure('TEACHER_NEEDED').toJSON()] });
      // Whether the new role may have it is for a new request to find out.
      else stream.end();
    } catch (error) {
      // A stream outlasts an outage, in which nobody can sign out.
      if (isOutage(error)) return;
      this.monitor.apologise(context.trace, error);
      stream.end();
    }
  }
}
