import type { Registry } from 'prom-client';
import type { Context } from '../graphql/context.ts';
import { type Route, sendError } from './reply.ts';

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
