const KEYS_PER_GENERATION = 20_000;

/**
 * A token bucket for each key, kept as the one instant when it will be full again. Keys live in two generations, so
 * memory is bounded and only those not seen for longest are forgotten.
 */
export class Buckets {
  #recent = new Map<string, number>();
  #older = new Map<string, number>();

  /** A bucket takes `refillMs` to fill with its `capacity` of tokens. */
  constructor(
    private readonly capacity: number,
    private readonly refillMs: number,
  ) {}

  get size(): number {
    return this.#recent.size + this.#older.size;
  }

  /** Takes the tokens and gives 0, or takes none and gives the milliseconds until there are enough. */
  take(key: string, tokens: number, now: number): number {
    const known = this.#recent.get(key);
    const owedMs = Math.max(0, (known ?? this.#older.get(key) ?? now) - now);
    const priceMs = Math.min(tokens / this.capacity, 1) * this.refillMs;
    const waitMs = Math.max(0, Math.round(owedMs + priceMs - this.refillMs));
    if (known === undefined && this.#recent.size >= KEYS_PER_GENERATION)
      [this.#older, this.#recent] = [this.#recent, new Map<string, number>()];
    // A new key is copied: one cut from a header would keep that whole header alive.
    const kept = known === undefined ? Buffer.from(key).toString() : key;
    this.#recent.set(kept, now + owedMs + (waitMs > 0 ? 0 : priceMs));
    return waitMs;
  }
}
