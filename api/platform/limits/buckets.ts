import { LRUCache } from 'lru-cache';

/** A token bucket for each of the latest keys, kept as the one instant when it will be full again. */
export class Buckets {
  readonly #fullAt = new LRUCache<string, number>({ max: 40_000 });

  /** A bucket takes `refillMs` to fill with its `capacity` of tokens. */
  constructor(
    private readonly capacity: number,
    private readonly refillMs: number,
  ) {}

  /** The milliseconds until the bucket has a token. */
  waitFor(key: string, now: number): number {
    return Math.max(0, Math.round(this.#afterOneMore(key, now) - now - this.refillMs));
  }

  take(key: string, now: number): void {
    // A copy: a key cut from a header would keep that whole header alive.
    this.#fullAt.set(
      Buffer.from(key).toString(),
      Math.min(this.#afterOneMore(key, now), now + this.refillMs),
    );
  }

  giveBack(key: string): void {
    const fullAt = this.#fullAt.get(key);
    if (fullAt !== undefined) this.#fullAt.set(key, fullAt - this.refillMs / this.capacity);
  }

  #afterOneMore(key: string, now: number): number {
    return Math.max(this.#fullAt.get(key) ?? now, now) + this.refillMs / this.capacity;
  }
}
