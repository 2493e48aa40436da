import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { Registry } from 'prom-client';
import { findCaller } from './features/accounts/logins.ts';
import { findTokenOwner } from './features/admins/api-tokens.ts';
import { BACKUP_PATH, backupRoute } from './features/backup/backup-route.ts';
import { IMAGES_PATH, imageRoute } from './features/content/image-route.ts';
import { PAUSE_PATH, pauseRoute } from './features/lessons/pause-route.ts';
import type { Context } from './platform/graphql/context.ts';
import { startApollo } from './platform/graphql/server.ts';
import { gameRoute } from './platform/http/game-route.ts';
import { graphqlRoute } from './platform/http/graphql-route.ts';
import { healthRoute } from './platform/http/health-route.ts';
import { loginCookie } from './platform/http/login-cookie.ts';
import { metricsRoute } from './platform/http/metrics-route.ts';
import { originOf } from './platform/http/origin.ts';
import { pathOf, type Route, sendJson } from './platform/http/reply.ts';
import { securityHeaders } from './platform/http/security-headers.ts';
import type { Site } from './platform/http/site.ts';
import { admission } from './platform/limits/admission.ts';
import { type LimitSettings, readLimitSettings } from './platform/limits/settings.ts';
import { Monitor, type Trace } from './platform/monitoring/monitor.ts';
import type { Services } from './platform/services.ts';
import { buildSchema } from './schema.ts';

export interface AppOptions extends Services {
  config: Site & { gameDir: string; limits?: LimitSettings };
  log: Logger;
  /** Whatever it already holds is served at /metrics too. */
  registry?: Registry;
}

/** The whole server as one request listener, over a database that is already migrated. */
export async function createApp(options: AppOptions): Promise<RequestListener> {
  const { config, log, registry = new Registry(), ...services } = options;
  const monitor = new Monitor(log, registry, config.trustProxy);

  async function contextFor(
    request: IncomingMessage,
    response: ServerResponse,
    trace: Trace,
  ): Promise<Context> {
    const { address, secure } = originOf(request, config.trustProxy);
    const cookie = loginCookie(request, response, secure);
    const secret = /^Bearer +(.+)/i.exec(request.headers.authorization ?? '')?.[1];
    const caller = await (secret ? findTokenOwner(services, secret) : findCaller(services, cookie.token));
    // Spreading `services` here would make a new hidden class for every request.
    const { db, clock, entropy, passwordCost } = services;
    return { db, clock, entropy, passwordCost, address, cookie, caller, site: config, trace };
  }

  const schema = buildSchema();
  const admit = admission(schema, config.limits ?? readLimitSettings({}));
  const routes = new Map<string, Route>([
    ['/graphql', graphqlRoute(await startApollo(schema, log, monitor), admit, contextFor)],
    [PAUSE_PATH, pauseRoute(services)],
    ['/healthz', healthRoute(services.db)],
    ['/metrics', metricsRoute(registry, contextFor)],
    [BACKUP_PATH, backupRoute(services, contextFor)],
    [IMAGES_PATH, imageRoute(services.db)],
  ]);
  const game = gameRoute(config.gameDir);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request);
    const name = path.startsWith(IMAGES_PATH) ? IMAGES_PATH : path;
    const route = routes.get(name);
    const trace = monitor.follow(request, response, route ? name : 'game');
    try {
      await (route ?? game)(request, response, trace);
    } catch (error) {
      const { status, ...apology } = monitor.apologise(trace, error);
      if (response.headersSent) response.destroy();
      else sendJson(response, status, { errors: [apology] });
    }
  }

  return (request, response) =>
    securityHeaders(request, response, config.trustProxy, () => void answer(request, response));
}
