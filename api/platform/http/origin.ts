import type { IncomingMessage } from 'node:http';

/** Where a request comes from, and whether it travelled over TLS. */
export function originOf(
  request: IncomingMessage,
  trustProxy: boolean,
): { address: string; secure: boolean } {
  // The last entry is the proxy's own; earlier ones are whatever the client claimed.
  const forwarded = (header: string): string | undefined =>
    trustProxy ? request.headers[header]?.toString().split(',').at(-1)?.trim() : undefined;
  return {
    address: forwarded('x-forwarded-for') ?? request.socket.remoteAddress ?? '',
    secure: forwarded('x-forwarded-proto') === 'https',
  };
}
