import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { isOutage } from './outage.ts';

const SILENCE_MS = 5_000;
/** For a reply that was on its way while Postgres was being asked about it. */
const GRACE_MS = 500;

/** A live connection is never silent for this long, so Postgres ends only those that are lost, and frees their locks. */
const END_IF_LOST = `
  SET idle_session_timeout = '20s'; SET idle_in_transaction_session_timeout = '20s'; SET tcp_user_timeout = '20s';
  SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 3; SET tcp_keepalives_count = 3`;

// Behind a pooler, the number that pg is given is not the session's. A number may be used again.
const SESSION = `pid || ' ' || extract(epoch FROM backend_start)`;
const OWN_SESSION = `SELECT ${SESSION} AS session FROM pg_stat_activity WHERE pid = pg_backend_pid()`;
const AT_WORK = `SELECT FROM pg_stat_activity WHERE ${SESSION} = $1 AND wait_event_type IS DISTINCT FROM 'Client'`;
const END_SESSION = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE ${SESSION} = $1`;

/**
 * A connection that notices being dropped silently, as by a firewall or a failover. When idle it keeps saying
 * something. When a reply is late it asks Postgres, on another connection, whether its session is still at work:
 * a time limit alone would also end a long migration.
 */
export class WatchedClient extends pg.Client {
  /** pg's own. */
  declare readonly readyForQuery: boolean;
  #session: string | undefined;

  constructor(private readonly config: pg.ClientConfig = {}) {
    super({ ...config, keepAlive: true, keepAliveInitialDelayMillis: SILENCE_MS });
    // Its queries fail too, and whoever has it listens besides.
    this.on('error', () => undefined);
  }

  /** Once it is connected. */
  async watch(): Promise<void> {
    const socket = this.connection.stream as Socket;
    socket.setTimeout(SILENCE_MS).on('timeout', () => void this.#afterSilence(socket));
    await this.query(END_IF_LOST);
    this.#session = (await this.query<{ session: string }>(OWN_SESSION)).rows[0]?.session;
  }

  async #afterSilence(socket: Socket): Promise<void> {
    if (socket.writableEnded) return void socket.destroy();
    // The empty statement changes nothing, even inside a transaction.
    if (this.readyForQuery) return void this.query(';').catch(() => undefined);

    const { bytesRead } = socket;
    const isStillSilent = (): Promise<boolean> => sleep(GRACE_MS).then(() => socket.bytesRead === bytesRead);
    const drop = (): void =>
      void socket.destroy(Object.assign(new Error('The database stopped answering'), { code: 'ETIMEDOUT' }));
    const other = new pg.Client({
      ...this.config,
      connectionTimeoutMillis: SILENCE_MS,
      query_timeout: SILENCE_MS,
    });
    try {
      await other.on('error', () => undefined).connect();
      const isAtWork = (await other.query(AT_WORK, [this.#session])).rowCount === 1;
      if (!isAtWork && (await isStillSilent())) {
        drop();
        await other.query(END_SESSION, [this.#session]);
      }
    } catch (error) {
      // A Postgres that refuses one more connection is there, and may well be at work.
      const isRefusal = error instanceof pg.DatabaseError && (error.code === '53300' || !isOutage(error));
      if (!isRefusal && (await isStillSilent())) drop();
    } finally {
      void other.end();
      (other.connection.stream as Socket).destroySoon();
      socket.setTimeout(SILENCE_MS);
    }
  }
}
