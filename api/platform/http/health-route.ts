import type { DataSource } from 'typeorm';
import { type Health, healthOf } from '../database/health.ts';
import { type Route, sendJson } from './reply.ts';

/** Anyone may ask, so checks that overlap share one query. */
export function healthRoute(db: DataSource): Route {
  let checking: Promise<Health> | undefined;
  return async (_request, response) => {
    const status = await (checking ??= healthOf(db).finally(() => (checking = undefined)));
    sendJson(response, status === 'ok' ? 200 : 503, { status });
  };
}
