import type { Player } from '../../generated/schema.ts';
import { Failure } from '../errors.ts';
import type { LoginCookie } from '../http/cookies.ts';
import type { Origin } from '../http/origin.ts';
import type { Site } from '../http/site.ts';
import type { Ticket } from '../limits/ticket.ts';
import type { Trace } from '../monitoring/monitor.ts';
import type { Bus } from '../push/bus.ts';
import type { Outbox } from '../push/outbox.ts';
import type { Services } from '../services.ts';

export interface Context extends Services {
  bus: Bus;
  outbox: Outbox;
  caller: Player | null;
  /** Whose the request's login or token is by now. */
  findCaller: () => Promise<Player | null>;
  address: string;
  tls: Origin['tls'];
  /** On a line that others can listen to, a staff member's login counts for nothing. */
  line: 'PRIVATE' | 'OPEN' | 'HIDES_STAFF';
  cookie: LoginCookie;
  site: Site;
  trace: Trace;
  /** By `clock.steady()`, before any wait for the server. */
  receivedAt: number;
  ticket: Ticket;
  /** In a subscription, whether its client asked for a heartbeat. Such a one opens another stream when this ends. */
  hasHeartbeat?: boolean;
  /** The same for a request and its repeats. Null when it has no Idempotency-Key. */
  requestKey: (() => Promise<string>) | null;
}

export const signInNeeded = ({ line }: Context): Failure =>
  new Failure(line === 'HIDES_STAFF' ? 'HTTPS_NEEDED' : 'SIGN_IN_NEEDED');

/** Call it before a staff member's password is checked or stored. */
export function requirePrivateLine({ line }: Context): void {
  if (line !== 'PRIVATE') throw new Failure('HTTPS_NEEDED', { field: 'name' });
}

export function signedIn(context: Context): Player {
  if (!context.caller) throw signInNeeded(context);
  return context.caller;
}
