import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import { isDiskFull, isOutage } from '../database/outage.ts';
import { whenAnswered } from '../http/streaming.ts';
import { createMetrics, type Metrics } from './metrics.ts';

const SLOW_MS = 3_000;
const WARNING_INTERVAL_MS = 60_000;
const SANE_ID = /^[\w.-]{8,64}$/;
const CLIENT_LEFT = 499;

/** What is known of one request. It holds nothing that the caller wrote, so all of it may be logged. */
export interface Trace {
  requestId: string;
  route: string;
  operation?: string;
  code?: string;
  reason?: string;
}

/** All that a caller is told of a fault of the server's. */
export interface Apology {
  status: 500 | 503;
  message: string;
  extensions: { code: string; requestId: string };
}

/** Logs and counts requests. Ordinary ones are logged only at the debug level. */
export class Monitor {
  readonly #metrics: Metrics;
  readonly #warnings = new Map<string, { at: number; skipped: number }>();

  constructor(
    private readonly log: Logger,
    registry: Registry,
    private readonly trustProxy: boolean,
  ) {
    this.#metrics = createMetrics(registry);
  }

  /** `route` is a name, never the path: a class's link has its code in it. */
  follow(request: IncomingMessage, response: ServerResponse, route: string): Trace {
    const startedAt = performance.now();
    const given = this.trustProxy && request.headers['x-request-id'];
    const requestId = typeof given === 'string' && SANE_ID.test(given) ? given : randomUUID();
    const trace: Trace = { requestId, route };
    response.setHeader('x-request-id', requestId);
    this.#metrics.inFlight.inc();
    whenAnswered(response, () => {
      const hasLeft = response.closed && !response.writableEnded;
      this.#end(trace, hasLeft ? CLIENT_LEFT : response.statusCode, startedAt);
    });
    return trace;
  }

  /** Counts an open stream, until the function that it gives is called. */
  countStream(trace: Trace): () => void {
    this.#metrics.streams.inc();
    return () => {
      this.#metrics.streams.dec();
      // Its request was counted when it started, before any error.
      if (trace.code) this.#metrics.errors.inc({ code: trace.code });
    };
  }

  /** An outage is a 503, which the game sends again; anything else is a bug. */
  apologise(trace: Trace, err: unknown): Apology {
    const { requestId } = trace;
    if (isOutage(err)) {
      const code = (trace.code = 'SERVICE_UNAVAILABLE');
      this.#warn(isDiskFull(err) ? "The database's disk is full" : 'The database cannot be reached', {
        ...trace,
        err,
      });
      const message = 'The database cannot be reached. Try again shortly.';
      return { status: 503, message, extensions: { code, requestId } };
    }
    const code = (trace.code = 'INTERNAL_SERVER_ERROR');
    this.log.error({ ...trace, err }, 'A request failed');
    return { status: 500, message: 'Something went wrong on the server.', extensions: { code, requestId } };
  }

  #end(trace: Trace, status: number, startedAt: number): void {
    const ms = performance.now() - startedAt;
    const { route, operation = '', code } = trace;
    const { inFlight, requests, durations, errors } = this.#metrics;
    inFlight.dec();
    requests.inc({ route, status });
    durations.observe({ route, operation }, ms / 1000);
    if (code) errors.inc({ code });
    if (this.log.isLevelEnabled('debug')) this.log.debug({ ...trace, status, ms: Math.round(ms) }, 'Request');
    if (ms > SLOW_MS && operation) this.#warn('A request was slow', { ...trace, status, ms: Math.round(ms) });
  }

  /** What troubles one request troubles a whole school's, so each warning is written once a minute. */
  #warn(message: string, details: object): void {
    const now = performance.now();
    const last = this.#warnings.get(message);
    if (last && now - last.at < WARNING_INTERVAL_MS) return void last.skipped++;
    this.#warnings.set(message, { at: now, skipped: 0 });
    this.log.warn({ ...details, skipped: last?.skipped }, message);
  }
}
