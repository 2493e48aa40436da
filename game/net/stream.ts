// Loaded when something is first watched, so that the Menu's own download leaves the library out.
import { createClient, NetworkError } from 'graphql-sse';
import type { Ending, Listener } from './watch.ts';

/** Past 500 it is a proxy that speaks, or a server that is stopping. */
const isRefusal = (error: unknown): boolean =>
  error instanceof NetworkError && error.response instanceof Response && error.response.status <= 500;

const isCrowdedOut = (error?: { extensions?: { limit?: unknown } }): boolean =>
  error?.extensions?.limit === 'streams';

/** One connection. The library's own retries are off: they give up, and would repeat a refusal. */
export function openStream<Result>(
  request: { query: string; variables: unknown },
  headers: Record<string, string>,
  { signal, heartbeatSeconds, onSnapshot, onHeartbeat }: Listener<Result>,
): Promise<Ending> {
  if (signal.aborted) return Promise.resolve('DROPPED');
  const client = createClient({
    url: '/graphql',
    headers: { ...headers, 'x-heartbeat': String(heartbeatSeconds) },
    retryAttempts: 0,
  });
  signal.addEventListener('abort', () => client.dispose());
  return new Promise((end) => {
    client.subscribe<Result>(request as { query: string }, {
      next({ data, errors }) {
        if (errors) end(isCrowdedOut(errors[0]) ? 'CROWDED_OUT' : 'REFUSED');
        else if (data) onSnapshot(data);
        else onHeartbeat();
      },
      error: (error) => end(isRefusal(error) ? 'REFUSED' : 'DROPPED'),
      complete: () => end('DROPPED'),
    });
  });
}
