// Limits on what is not a GraphQL operation.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { originOf } from '../http/origin.ts';
import type { Route } from '../http/reply.ts';
import { type Asker, FairQueue } from './fair-queue.ts';

/** A download that takes longer is waiting for the network, and must not keep others waiting too. */
const LONGEST_HOLD_MS = 25;

/** Does one step of a long reply, when its turn comes. */
export type InTurn = <Result>(
  request: IncomingMessage,
  response: ServerResponse,
  step: () => Promise<Result>,
) => Promise<Result>;

/** Makes downloads go a few at a time. */
export class DownloadQueue {
  readonly #queue = new FairQueue({ places: 3, mostWaiting: 5_000, slowsDebtors: false, rests: true });

  constructor(private readonly trustProxy: boolean) {}

  /** For a route that starts its reply in one go. */
  whole(task: string, route: Route): Route {
    return async (request, response, trace) => {
      const leave = await this.#queue.enter(this.#asker(task, request, response));
      try {
        await route(request, response, trace);
      } finally {
        const end = (): void => {
          clearTimeout(timer);
          response.off('close', end);
          leave();
        };
        const timer = setTimeout(end, LONGEST_HOLD_MS);
        response.on('close', end);
      }
    };
  }

  /** Other sockets are read before each step, even one that waits for nothing. */
  inSteps(task: string): InTurn {
    return (request, response, step) =>
      this.#queue.run(this.#asker(task, request, response), () => setImmediate().then(step));
  }

  /** With no caller: behind a proxy one page asks for dozens at once, and a browser never repeats one that is refused. */
  #asker(task: string, request: IncomingMessage, response: ServerResponse): Asker {
    const { address } = originOf(request, this.trustProxy);
    return { address, task, caller: null, isStaff: false, hasLeft: () => response.closed };
  }
}

const LEAST_GAP_MS = 250;
const lastAnswered = new WeakMap<Socket, number>();

/** For replies too cheap to queue, which a loop on many connections could still keep the event loop busy with. */
export async function spaceOut({ socket }: IncomingMessage): Promise<void> {
  const now = performance.now();
  const at = Math.max(now, (lastAnswered.get(socket) ?? -Infinity) + LEAST_GAP_MS);
  lastAnswered.set(socket, at);
  if (at > now) await sleep(at - now);
}
