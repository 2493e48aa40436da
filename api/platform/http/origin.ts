import type { IncomingMessage } from 'node:http';
import { TLSSocket } from 'node:tls';
import { isLoopback } from './site.ts';

export interface Origin {
  address: string;
  /** Who ended the TLS that the request travelled over, if it did. */
  tls: 'own' | 'proxy' | null;
}

// The last entry is the proxy's own; earlier ones are whatever the client claimed.
const lastOf = ({ headers }: IncomingMessage, header: string): string | undefined =>
  headers[header]?.toString().split(',').at(-1)?.trim();

export function originOf(request: IncomingMessage, trustProxy: boolean): Origin {
  const forwarded = (header: string): string | undefined =>
    trustProxy ? lastOf(request, header) : undefined;
  const own = request.socket instanceof TLSSocket ? 'own' : null;
  return {
    address: forwarded('x-forwarded-for') ?? request.socket.remoteAddress ?? '',
    tls: forwarded('x-forwarded-proto') === 'https' ? 'proxy' : own,
  };
}

/**
 * Whether the address in the browser is HTTPS or the computer's own, so that nobody on the network can listen. The
 * socket cannot tell, behind Compose or a proxy. Any sender's word is taken, since a lie gives away only their own secrets.
 */
export function isPrivateLine(request: IncomingMessage): boolean {
  const { origin, host } = request.headers;
  const scheme =
    lastOf(request, 'x-forwarded-proto') ?? (request.socket instanceof TLSSocket ? 'https' : 'http');
  const url =
    URL.parse(origin ?? '') ?? URL.parse(`${scheme}://${lastOf(request, 'x-forwarded-host') ?? host}`);
  return url !== null && (url.protocol === 'https:' || isLoopback(url.hostname));
}
