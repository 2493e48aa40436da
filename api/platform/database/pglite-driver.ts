import { EventEmitter } from 'node:events';
import { atMost } from '../at-most.ts';
import type { Embedded, Seat } from './embedded.ts';
import type { Statement } from './prepared.ts';

/**
 * Has the one connection for a statement, or for a whole transaction. It waits for the disk only after leaving it,
 * so that commits share a sync. Reads wait too: they may have seen a commit that a power cut could still undo.
 */
class Client extends EventEmitter {
  #seat: Seat | undefined;
  readonly #inOrder = atMost(1);

  constructor(private readonly embedded: Embedded) {
    super();
  }

  query(sql: string | Statement, parameters?: unknown[]): Promise<unknown> {
    return this.#inOrder(async () => {
      const wasInTransaction = this.#seat !== undefined;
      const { engine, leave } = (this.#seat ??= await this.embedded.seat());
      try {
        return await engine.query(sql, parameters);
      } finally {
        // A transaction that a halt has cut short stays on its engine, or its other half would run on the next.
        if (!(engine.files.halted ? wasInTransaction : engine.isInTransaction)) {
          this.#seat = undefined;
          leave();
          await engine.files.synced();
        }
      }
    });
  }

  release(): void {
    void this.#inOrder(async () => {
      const seat = this.#seat;
      this.#seat = undefined;
      if (seat?.engine.isInTransaction) await seat.engine.query('ROLLBACK').catch(() => undefined);
      seat?.leave();
    });
  }
}

export interface PgliteDriver {
  Pool: unknown;
  embedded: Embedded;
}

/**
 * A pg-shaped pool for TypeORM's `driver` option. PGlite has one connection, so callers queue for it; that is
 * what keeps transactions apart. Inside a transaction, a query on the outer manager would wait for ever.
 */
export function pgliteDriver(embedded: Embedded): PgliteDriver {
  class Pool extends EventEmitter {
    connect(callback: (error: null, client: Client, release: () => void) => void): void {
      const client = new Client(embedded);
      callback(null, client, () => client.release());
    }

    query(statement: Statement): Promise<unknown> {
      return new Client(embedded).query(statement);
    }

    end(callback: (error?: unknown) => void): void {
      embedded.close().then(() => callback(), callback);
    }
  }
  return { Pool, embedded };
}
