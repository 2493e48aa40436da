// Limits on what is not a GraphQL operation.
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { originOf } from '../http/origin.ts';
import type { Route } from '../http/reply.ts';
import { FairQueue } from './fair-queue.ts';

/** A download that takes longer is waiting for the network, and must not keep others waiting too. */
const LONGEST_HOLD_MS = 25;

/** Gives the function that makes a route's replies start a few at a time. */
export function downloadQueue(trustProxy: boolean): (task: string, route: Route) => Route {
  const queue = new FairQueue({ places: 3, mostWaiting: 5_000, slowsDebtors: false, rests: true });
  return (task, route) => async (request, response, trace) => {
    const { address } = originOf(request, trustProxy);
    // With no caller: behind a proxy one page asks for dozens at once, and a browser never repeats one that is refused.
    const leave = await queue.enter({
      address,
      task,
      caller: null,
      isStaff: false,
      hasLeft: () => response.closed,
    });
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

const LEAST_GAP_MS = 250;
const lastAnswered = new WeakMap<Socket, number>();

/** For replies too cheap to queue, which a loop on many connections could still keep the event loop busy with. */
export async function spaceOut({ socket }: IncomingMessage): Promise<void> {
  const now = performance.now();
  const at = Math.max(now, (lastAnswered.get(socket) ?? -Infinity) + LEAST_GAP_MS);
  lastAnswered.set(socket, at);
  if (at > now) await sleep(at - now);
}
