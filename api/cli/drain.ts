import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

const LIMIT_MS = 20_000;

/** Returns the function that stops `server` once the requests in flight are answered. */
export function drainable(server: Server): () => Promise<void> {
  // By connection: a Set that changed with every request would keep them all in memory until a full collection.
  const lastInFlight = new Map<Socket, ServerResponse | null>();
  // Browsers open connections ahead of need, and Node does not count those as idle.
  const closeIfDone = (): void => {
    if (!server.listening && ![...lastInFlight.values()].some(Boolean)) server.closeAllConnections();
  };
  server.on('connection', (socket) =>
    socket.on('close', () => {
      lastInFlight.delete(socket);
      closeIfDone();
    }),
  );
  server.prependListener('request', ({ socket }, response) => {
    if (!server.listening) response.shouldKeepAlive = false;
    lastInFlight.set(socket, response);
    response.on('close', () => {
      if (lastInFlight.get(socket) === response) lastInFlight.set(socket, null);
      closeIfDone();
    });
  });
  return async () => {
    const closed = once(server.close(), 'close');
    // Otherwise a busy client would go on sending requests down its open connection.
    for (const response of lastInFlight.values()) if (response) response.shouldKeepAlive = false;
    setTimeout(() => server.closeAllConnections(), LIMIT_MS).unref();
    closeIfDone();
    await closed;
  };
}
