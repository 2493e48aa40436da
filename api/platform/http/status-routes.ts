import type { Registry } from 'prom-client';
import type { DataSource } from 'typeorm';
import { type Health, healthOf } from '../database/health.ts';
import type { Context } from '../graphql/context.ts';
import { type Route, sendError, sendJson } from './reply.ts';

/** Anyone may ask, so checks that overlap share one query. */
export function healthRoute(db: DataSource): Route {
  let checking: Promise<Health> | undefined;
  return async (_request, response) => {
    const status = await (checking ??= healthOf(db).finally(() => (checking = undefined)));
    sendJson(response, status === 'ok' ? 200 : 503, { status });
  };
}

export const metricsRoute =
  (registry: Registry, contextFor: (...request: Parameters<Route>) => Promise<Context>): Route =>
  async (request, response, trace) => {
    const { caller } = await contextFor(request, response, trace);
    if (!caller) {
      response.setHeader('www-authenticate', 'Bearer');
      return sendError(response, 401, 'UNAUTHENTICATED', 'Sign in as an admin, or send an API token.');
    }
    if (caller.role !== 'ADMIN') return sendError(response, 403, 'FORBIDDEN', 'Only an admin can do this.');
    const text = await registry.metrics();
    response.writeHead(200, { 'content-type': registry.contentType, 'cache-control': 'no-store' }).end(text);
  };
