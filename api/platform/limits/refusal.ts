import type { IncomingMessage, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../errors.ts';
import { sendJson } from '../http/reply.ts';

/** Refusing costs a little too, and a loop that heeds no Retry-After would ask again at once. */
const HELD_BACK_MS = 500;

/** A request that is turned away before any of it runs. `limit` names the row of docs/limits.md that it broke. */
export class Refusal extends Failure {
  constructor(
    readonly status: number,
    ...failure: ConstructorParameters<typeof Failure>
  ) {
    super(...failure);
  }

  async send(request: IncomingMessage, response: ServerResponse): Promise<void> {
    // What is left is dropped as it comes: a browser reads no reply until it has sent it all.
    request.resume();
    const { retryAfterMs } = this.extensions;
    if (typeof retryAfterMs === 'number') {
      response.setHeader('retry-after', Math.ceil(retryAfterMs / 1000));
      if (!response.closed) await sleep(HELD_BACK_MS);
    }
    // The rest of a stalled body may never come, so its connection is of no more use.
    if (this.status === 408) response.setHeader('connection', 'close');
    sendJson(response, this.status, { errors: [this.toJSON()] });
  }
}
