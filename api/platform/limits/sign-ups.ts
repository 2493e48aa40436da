import { setTimeout as sleep } from 'node:timers/promises';
import { readJoinCode } from '../../../rules/classes/join-code.ts';
import type { Context } from '../graphql/context.ts';
import { Buckets } from './buckets.ts';
import { FairQueue } from './fair-queue.ts';
import { Refusal } from './refusal.ts';

export const SIGN_UP_FIELDS: ReadonlySet<string> = new Set(['register', 'registerInClass', 'playAsGuest']);

const HOUR_MS = 3_600_000;
/** A whole class may pass one laptop round, and yet one pupil cannot fill a class. */
export const SIGN_UPS_PER_DEVICE = 60;
const UNHURRIED_SIGN_UPS = 3_000;
const PAUSE_MS = 100;

/** Counts new accounts and guests by the hour. A school shares its address, so an address is slowed and never refused. */
export class SignUps {
  readonly #devices = new Buckets(SIGN_UPS_PER_DEVICE, HOUR_MS);
  readonly #addresses = new Buckets(UNHURRIED_SIGN_UPS, HOUR_MS);
  readonly #slowed = new FairQueue({ places: 1, mostWaiting: 1_000, slowsDebtors: false });

  /** `code` is that of the class being joined, if any. */
  async run(context: Context, code: string | undefined, signUp: () => unknown): Promise<unknown> {
    const { address, ticket, caller: before } = context;
    // Hiding the cookie must not be a way to fill a class either.
    const device = context.cookie.device ?? (code && `${address} ${readJoinCode(code)}`);
    if (device) {
      const retryAfterMs = this.#devices.waitFor(device, performance.now());
      if (retryAfterMs > 0)
        throw new Refusal(429, 'TOO_MANY_REQUESTS', { limit: 'signUpRate', retryAfterMs });
      // Beforehand, or those sent together would all pass.
      this.#devices.take(device, performance.now());
    }
    try {
      if (this.#addresses.waitFor(address, performance.now()) > 0)
        await ticket.aside((asker) => this.#slowed.run(asker, () => sleep(PAUSE_MS)));
      return await signUp();
    } finally {
      if (context.caller?.id !== before?.id) this.#addresses.take(address, performance.now());
      else if (device) this.#devices.giveBack(device);
    }
  }
}
