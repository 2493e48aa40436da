import type { DataSource } from 'typeorm';
import { type Route, sendJson } from './reply.ts';

// A database behind a cut cable refuses nothing: it just never answers.
const PATIENCE_MS = 3_000;

export const healthRoute =
  (db: DataSource): Route =>
  async (_request, response) => {
    const isWell = await new Promise<boolean>((answer) => {
      const timer = setTimeout(answer, PATIENCE_MS, false);
      void db
        .query('SELECT 1')
        .then(
          () => answer(true),
          () => answer(false),
        )
        .finally(() => clearTimeout(timer));
    });
    sendJson(response, isWell ? 200 : 503, { status: isWell ? 'ok' : 'database unreachable' });
  };
