import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { Registry } from 'prom-client';
import { findCaller, revokeLogin } from './features/accounts/index.ts';
import { findTokenOwner } from './features/admins/index.ts';
import { BACKUP_PATH, backupRoute } from './features/backup/index.ts';
import { IMAGES_PATH, imageRoute, soundRoute, SOUNDS_PATH } from './features/content/index.ts';
import { PAUSE_PATH, pauseRoute } from './features/pace/index.ts';
import { isEmbedded } from './platform/database/open.ts';
import { Compiler } from './platform/graphql/compiler.ts';
import type { Context } from './platform/graphql/context.ts';
import { startApollo } from './platform/graphql/server.ts';
import { loginCookie } from './platform/http/cookies.ts';
import { gameRoute } from './platform/http/game-route.ts';
import { graphqlRoute } from './platform/http/graphql-route.ts';
import { isPrivateLine, originOf } from './platform/http/origin.ts';
import { pathOf, type Route, sendJson } from './platform/http/reply.ts';
import { securityHeaders } from './platform/http/security-headers.ts';
import type { Site } from './platform/http/site.ts';
import { healthRoute, metricsRoute } from './platform/http/status-routes.ts';
import { admission, serverQueues } from './platform/limits/admission.ts';
import { DownloadQueue, spaceOut } from './platform/limits/plain-routes.ts';
import { Refusal } from './platform/limits/refusal.ts';
import { type Caller, Ticket } from './platform/limits/ticket.ts';
import { Monitor, type Trace } from './platform/monitoring/monitor.ts';
import { Bus } from './platform/push/bus.ts';
import { OpenStreams } from './platform/push/open-streams.ts';
import { Outbox } from './platform/push/outbox.ts';
import { Subscriptions } from './platform/push/subscriptions.ts';
import type { Services } from './platform/services.ts';
import { buildSchema } from './schema.ts';

export interface AppOptions extends Services {
  config: Site & { gameDir: string; stallSeconds: number };
  log: Logger;
  /** Whatever it already holds is served at /metrics too. */
  registry?: Registry;
}

export interface App {
  listener: RequestListener;
  /** Streams never end by themselves, so this comes before waiting for the requests in flight. */
  endStreams(): void;
  /** After the last request, whose news may still be unsent. */
  close(): Promise<void>;
}

/** The whole server, over a database that is already migrated. */
export async function createApp(options: AppOptions): Promise<App> {
  const { config, log, registry = new Registry(), ...services } = options;
  const monitor = new Monitor(log, registry, config.trustProxy);
  const bus = new Bus(services.db);
  const queues = serverQueues(isEmbedded(services.db));

  async function contextFor(
    request: IncomingMessage,
    response: ServerResponse,
    trace: Trace,
  ): Promise<Context> {
    const receivedAt = services.clock.steady();
    const origin = originOf(request, config.trustProxy);
    const cookie = loginCookie(request, response, origin);
    const secret = /^Bearer +(.+)/i.exec(request.headers.authorization ?? '')?.[1];
    const lookUp = (): Promise<Caller | null> =>
      secret ? findTokenOwner(services, secret) : findCaller(services, cookie.token);
    const found = await lookUp();
    const isPrivate = isPrivateLine(request);
    const isExposed = !isPrivate && found !== null && found.role !== 'PLAYER';
    if (secret && isExposed) throw new Refusal(403, 'HTTPS_NEEDED');
    // Whoever overheard this login could use it over HTTPS. Only a browser's word is sure: a proxy may hide its TLS.
    const isOverheard = isExposed && request.headers.origin?.startsWith('http:');
    if (isOverheard && cookie.token) await revokeLogin(services, cookie.token);
    const line = isPrivate ? 'PRIVATE' : isExposed && !isOverheard ? 'HIDES_STAFF' : 'OPEN';
    // A request that waited, or is repeated, must not run as whoever has signed in on that browser since.
    const { 'x-player-id': expectedId = found?.id } = request.headers;
    const caller = !isExposed && found?.id === expectedId ? found : null;
    const { address, tls } = origin;
    const hasLeft = (): boolean => response.closed;
    const ticket = new Ticket(queues, { player: caller, device: cookie.device, address, hasLeft });
    // Spreading `services` here would make a new hidden class for every request.
    const { db, clock, entropy, passwordCost } = services;
    return {
      db,
      clock,
      entropy,
      passwordCost,
      bus,
      outbox: new Outbox(bus),
      address,
      tls,
      line,
      cookie,
      caller,
      findCaller: lookUp,
      site: config,
      trace,
      receivedAt,
      ticket,
      requestKey: null,
    };
  }

  const downloads = new DownloadQueue(config.trustProxy);
  const schema = buildSchema();
  const admit = admission(schema, config.stallSeconds);
  const compiler = new Compiler(schema);
  const apollo = await startApollo(schema, compiler, log, monitor);
  const streams = new OpenStreams(bus, services.clock, monitor);
  const subscriptions = new Subscriptions(schema, compiler, streams, monitor);
  const routes = new Map<string, Route>([
    ['/graphql', graphqlRoute(apollo, subscriptions, admit, contextFor)],
    [PAUSE_PATH, pauseRoute(services)],
    ['/healthz', healthRoute(services.db)],
    ['/metrics', metricsRoute(registry, contextFor)],
    [BACKUP_PATH, backupRoute(services, contextFor)],
    [IMAGES_PATH, downloads.whole('image', imageRoute(services.db))],
    [SOUNDS_PATH, soundRoute(services.db, downloads.inSteps('sound'))],
  ]);
  const game = downloads.whole('file', gameRoute(config, services.entropy));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    const folder = [IMAGES_PATH, SOUNDS_PATH].find((start) => path.startsWith(start));
    const name = folder ?? path;
    const route = routes.get(name);
    const trace = monitor.follow(request, response, route ? name : 'game');
    const isQueued = !route || folder || (name === '/graphql' && request.method === 'POST');
    try {
      if (!isQueued) await spaceOut(request);
      await (route ?? game)(request, response, trace);
    } catch (error) {
      if (error instanceof Refusal) return spaceOut(request).then(() => error.send(request, response));
      const { status, ...apology } = monitor.apologise(trace, error);
      if (response.headersSent) response.destroy();
      else sendJson(response, status, { errors: [apology] });
    }
  }

  await bus.open(log);
  return {
    listener: (request, response) =>
      securityHeaders(request, response, config.trustProxy, () => void answer(request, response)),
    endStreams: () => streams.close(),
    close: () => bus.close(),
  };
}
