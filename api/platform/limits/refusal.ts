import type { ServerResponse } from 'node:http';
import { Failure } from '../errors.ts';
import { sendJson } from '../http/reply.ts';

/** A request that is turned away before any of it runs. `limit` names the row of docs/limits.md that it broke. */
export class Refusal extends Failure {
  constructor(
    readonly status: number,
    ...failure: ConstructorParameters<typeof Failure>
  ) {
    super(...failure);
  }

  send(response: ServerResponse): void {
    const { retryAfterMs } = this.extensions;
    if (typeof retryAfterMs === 'number') response.setHeader('retry-after', Math.ceil(retryAfterMs / 1000));
    // The rest of a stalled body may never come, so its connection is of no more use.
    if (this.status === 408) response.setHeader('connection', 'close');
    sendJson(response, this.status, { errors: [this.toJSON()] });
  }
}
