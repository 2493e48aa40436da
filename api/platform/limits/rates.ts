import type { Context } from '../graphql/context.ts';
import { Buckets } from './buckets.ts';
import type { Measure } from './measure.ts';
import { Refusal } from './refusal.ts';
import type { LimitSettings } from './settings.ts';

const BURST_SECONDS = 60;
const HOUR_MS = 3_600_000;
/** What a slow field adds to its request's count. */
const REQUESTS_PER_SLOW_FIELD = 20;

type Origin = Pick<Context, 'caller' | 'address'>;

// Not the injected clock: a rate is about real time, and must not jump when the system's clock is set.
function spend(buckets: Buckets, key: string, tokens: number, limit: string): void {
  const retryAfterMs = buckets.take(key, tokens, performance.now());
  if (retryAfterMs > 0) throw new Refusal(429, 'TOO_MANY_REQUESTS', { limit, retryAfterMs });
}

const perSecond = (rate: number): Buckets => new Buckets(rate * BURST_SECONDS, BURST_SECONDS * 1000);

/** Counts requests in this process's memory, so that it costs no query. A school shares one address, and only visitors count against it. */
export class Rates {
  readonly #players: Buckets;
  readonly #visitors: Buckets;
  readonly #signUps: Buckets;

  constructor(settings: LimitSettings) {
    this.#players = perSecond(settings.playerRequestsPerSecond);
    this.#visitors = perSecond(settings.visitorRequestsPerSecond);
    this.#signUps = new Buckets(settings.signUpsPerHour, HOUR_MS);
  }

  countRequests({ caller, address }: Origin, count = 1): void {
    if (caller) spend(this.#players, caller.id, count, 'playerRate');
    else spend(this.#visitors, address, count, 'visitorRate');
  }

  countWork(origin: Origin, { slowFields, signUps }: Measure): void {
    if (slowFields > 0) this.countRequests(origin, slowFields * REQUESTS_PER_SLOW_FIELD);
    if (signUps > 0) spend(this.#signUps, origin.address, signUps, 'signUpRate');
  }
}
