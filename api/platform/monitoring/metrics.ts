import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

const BUCKETS_S = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

export interface Metrics {
  requests: Counter<'route' | 'status'>;
  inFlight: Gauge;
  streams: Gauge;
  durations: Histogram<'route' | 'operation'>;
  errors: Counter<'code'>;
}

/** Every label's values come from the code or the schema, never from a request, so their number is bounded. */
export function createMetrics(registry: Registry): Metrics {
  const registers = [registry];
  return {
    requests: new Counter({
      name: 'speed_mages_requests_total',
      help: 'Requests that have ended. The status is 499 when the client left first.',
      labelNames: ['route', 'status'],
      registers,
    }),
    inFlight: new Gauge({
      name: 'speed_mages_requests_in_flight',
      help: 'Requests being answered.',
      registers,
    }),
    streams: new Gauge({
      name: 'speed_mages_streams_open',
      help: 'Subscriptions that are open. Each counted as a request only until it started.',
      registers,
    }),
    durations: new Histogram({
      name: 'speed_mages_request_duration_seconds',
      help: "Time to answer. The operation is a GraphQL request's first root field.",
      labelNames: ['route', 'operation'],
      buckets: BUCKETS_S,
      registers,
    }),
    errors: new Counter({
      name: 'speed_mages_errors_total',
      help: "Operations that failed, and the server's own faults, by error code.",
      labelNames: ['code'],
      registers,
    }),
  };
}

/** With memory, CPU and the event loop's delay. Their observers last as long as the process. */
export function processRegistry(): Registry {
  const register = new Registry();
  collectDefaultMetrics({ register });
  return register;
}
