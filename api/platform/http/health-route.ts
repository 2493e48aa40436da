import type { DataSource } from 'typeorm';
import { type Route, sendJson } from './reply.ts';

export const healthRoute =
  (db: DataSource): Route =>
  (_request, response) =>
    db.query('SELECT 1').then(
      () => sendJson(response, 200, { status: 'ok' }),
      () => sendJson(response, 503, { status: 'database unreachable' }),
    );
