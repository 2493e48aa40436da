import type { RequestListener } from 'node:http';
import type { Logger } from 'pino';
import { findCaller } from './features/accounts/logins.ts';
import { findTokenOwner } from './features/admins/api-tokens.ts';
import { IMAGES_PATH, imageRoute } from './features/content/image-route.ts';
import { PAUSE_PATH, pauseRoute } from './features/lessons/pause-route.ts';
import { startApollo } from './platform/graphql/server.ts';
import { gameRoute } from './platform/http/game-route.ts';
import { graphqlRoute } from './platform/http/graphql-route.ts';
import { healthRoute } from './platform/http/health-route.ts';
import { loginCookie } from './platform/http/login-cookie.ts';
import { originOf } from './platform/http/origin.ts';
import { pathOf, type Route, sendError } from './platform/http/reply.ts';
import { securityHeaders } from './platform/http/security-headers.ts';
import type { Site } from './platform/http/site.ts';
import type { Services } from './platform/services.ts';
import { buildSchema } from './schema.ts';

export interface AppOptions extends Services {
  config: Site & { gameDir: string };
  log: Logger;
}

/** The whole server as one request listener, over a database that is already migrated. */
export async function createApp({ config, log, ...services }: AppOptions): Promise<RequestListener> {
  const graphql = graphqlRoute(await startApollo(buildSchema(), log), async (request, response) => {
    const { address, secure } = originOf(request, config.trustProxy);
    const cookie = loginCookie(request, response, secure);
    const secret = /^Bearer +(.+)/i.exec(request.headers.authorization ?? '')?.[1];
    const caller = await (secret ? findTokenOwner(services, secret) : findCaller(services, cookie.token));
    return { ...services, address, cookie, caller, site: config };
  });
  const health = healthRoute(services.db);
  const pause = pauseRoute(services);
  const images = imageRoute(services.db);
  const game = gameRoute(config.gameDir);

  const route: Route = async (request, response) => {
    const path = pathOf(request);
    if (path === '/graphql') return graphql(request, response);
    if (path === PAUSE_PATH) return pause(request, response);
    if (path === '/healthz') return health(request, response);
    return path.startsWith(IMAGES_PATH) ? images(request, response) : game(request, response);
  };

  return (request, response) =>
    securityHeaders(request, response, () => {
      Promise.resolve(route(request, response)).catch((error: unknown) => {
        log.error({ err: error }, 'A request failed');
        if (response.headersSent) response.destroy();
        else sendError(response, 500, 'INTERNAL_SERVER_ERROR', 'Something went wrong on the server.');
      });
    });
}
