import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../graphql/context.ts';
import { Buckets } from './buckets.ts';
import { FairQueue } from './fair-queue.ts';
import { Refusal } from './refusal.ts';

export const SIGN_UP_FIELDS: ReadonlySet<string> = new Set(['register', 'registerInClass', 'playAsGuest']);

const HOUR_MS = 3_600_000;
/** A whole class may pass one laptop round, and yet one pupil cannot fill a class. */
export const SIGN_UPS_PER_DEVICE = 40;
export const UNHURRIED_SIGN_UPS = 3_000;
const PAUSE_MS = 100;

/** Counts new accounts and guests by the hour. A school shares its address, so an address is slowed and never refused. */
export class SignUps {
  readonly #devices = new Buckets(SIGN_UPS_PER_DEVICE, HOUR_MS);
  readonly #addresses = new Buckets(UNHURRIED_SIGN_UPS, HOUR_MS);
  readonly #slowed = new FairQueue({ places: 1, mostWaiting: 1_000, slowsDebtors: false });

  async run(context: Context, signUp: () => unknown): Promise<unknown> {
    const { address, ticket, caller: before } = context;
    const { device } = context.cookie;
    const retryAfterMs = device ? this.#devices.waitFor(device, performance.now()) : 0;
    if (retryAfterMs > 0) throw new Refusal(429, 'TOO_MANY_REQUESTS', { limit: 'signUpRate', retryAfterMs });
    if (this.#addresses.waitFor(address, performance.now()) > 0)
      await ticket.aside((asker) => this.#slowed.run(asker, () => sleep(PAUSE_MS)));
    const player = await signUp();
    if (context.caller?.id === before?.id) return player;
    if (device) this.#devices.take(device, performance.now());
    this.#addresses.take(address, performance.now());
    return player;
  }
}
