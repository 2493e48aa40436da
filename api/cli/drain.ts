import { once } from 'node:events';
import type { Server, ServerResponse } from 'node:http';

const LIMIT_MS = 20_000;

/** Returns the function that stops `server` once the requests in flight are answered. */
export function drainable(server: Server): () => Promise<void> {
  const inFlight = new Set<ServerResponse>();
  // Browsers open connections ahead of need, and Node does not count those as idle.
  const closeIfDone = (): void => {
    if (!server.listening && inFlight.size === 0) server.closeAllConnections();
  };
  server.prependListener('request', (_request, response) => {
    if (!server.listening) response.shouldKeepAlive = false;
    inFlight.add(response);
    response.on('close', () => {
      inFlight.delete(response);
      closeIfDone();
    });
  });
  return async () => {
    const closed = once(server.close(), 'close');
    // Otherwise a busy client would go on sending requests down its open connection.
    for (const response of inFlight) response.shouldKeepAlive = false;
    setTimeout(() => server.closeAllConnections(), LIMIT_MS).unref();
    closeIfDone();
    await closed;
  };
}
