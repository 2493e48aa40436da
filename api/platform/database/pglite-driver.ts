import { EventEmitter } from 'node:events';
import type { PGlite } from '@electric-sql/pglite';
import { preparedRunner } from './pglite-prepared.ts';
import type { Statement } from './prepared.ts';

/**
 * A pg-shaped pool for TypeORM's `driver` option. PGlite has one connection, so callers queue for it; that is
 * what keeps transactions apart. Inside a transaction, a query on the outer manager would wait for ever.
 */
export function pgliteDriver(db: PGlite, onClosed: () => void): object {
  const runPrepared = preparedRunner(db);

  async function query(sql: string | Statement, parameters?: unknown[]): Promise<unknown> {
    if (typeof sql !== 'string') return runPrepared(sql);
    return parameters?.length ? db.query(sql, parameters) : (await db.exec(sql)).at(-1);
  }

  class Pool extends EventEmitter {
    #queue: Promise<void> = Promise.resolve();

    connect(callback: (error: null, client: unknown, release: () => void) => void): void {
      const previous = this.#queue;
      this.#queue = new Promise((release) => {
        const client = Object.assign(new EventEmitter(), { query });
        // PGlite never yields to the event loop; without setImmediate, new sockets starve under load.
        void previous.then(() => setImmediate(() => callback(null, client, release)));
      });
    }

    query(statement: Statement): Promise<unknown> {
      return new Promise((resolve) =>
        this.connect((_error, _client, release) => resolve(query(statement).finally(release))),
      );
    }

    end(callback: (error?: unknown) => void): void {
      this.#queue
        .then(() => db.close())
        .finally(onClosed)
        .then(() => callback(), callback);
    }
  }
  return { Pool };
}
