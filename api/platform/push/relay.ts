import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { WatchedClient } from '../database/watched-client.ts';

export const CHANNEL = 'speed_mages';
/** Postgres takes under 8,000, and the sender's name needs some. */
const ROOM_BYTES = 7_900;
/** A notification locks the whole instance as it commits, so those that follow the first wait and go together. */
const GAP_MS = 20;
const CONNECT_TIMEOUT_MS = 5_000;
const RECONNECT_MS = 500;
export const SPEAK_MS = 5_000;
const CLOSE_MS = 1_000;

type News = [topic: string, payload: string | null];

export interface Receiver {
  hear(...news: News): void;
  /** Anything may have been missed. */
  catchUp(): void;
}

const bytesOf = (news: News): number => Buffer.byteLength(JSON.stringify(news)) + 1;

function inParcels(all: News[]): News[][] {
  const parcels: News[][] = [];
  let room = 0;
  for (const whole of all) {
    const news: News = bytesOf(whole) > ROOM_BYTES ? [whole[0], null] : whole;
    if (bytesOf(news) > room) {
      parcels.push([]);
      room = ROOM_BYTES;
    }
    parcels.at(-1)?.push(news);
    room -= bytesOf(news);
  }
  return parcels;
}

/** Carries news between the servers of one Postgres database, by LISTEN and NOTIFY on a connection of its own. */
export class Relay {
  readonly #name = randomUUID();
  #unsent = new Map<string, string>();
  /** Null until it is listening. */
  #client: WatchedClient | null = null;
  #sending: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(
    private readonly url: string,
    private readonly log: Logger,
    private readonly receiver: Receiver,
  ) {}

  /** It never fails: it tries again until it is closed. */
  async connect(): Promise<void> {
    const client = new WatchedClient({
      connectionString: this.url,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      application_name: 'speed-mages-news',
    });
    client.once('end', () => {
      if (this.#client === client) this.#client = null;
      if (!this.#isClosed) this.#retry = setTimeout(() => void this.connect(), RECONNECT_MS).unref();
    });
    client.on('error', (err) => this.#drop(client, err));
    let spokeAt = performance.now();
    client.on('notification', ({ payload = '' }) => {
      this.#receive(payload);
      // A watched client speaks only after a silence, and Postgres ends a session that has only listened for 20 s.
      if (performance.now() - spokeAt < SPEAK_MS) return;
      spokeAt = performance.now();
      client.query(';').catch(() => undefined);
    });
    try {
      await client.connect();
      await client.watch();
      await client.query(`LISTEN ${CHANNEL}`);
      if (this.#isClosed) return await client.end();
    } catch (err) {
      return this.#drop(client, err);
    }
    this.#client = client;
    this.#flush();
    this.receiver.catchUp();
  }

  send(topic: string, payload: string): void {
    this.#unsent.set(topic, payload);
    this.#flush();
  }

  /** Sends what is left, unless the database is silent. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    const client = this.#client;
    if (!client) return;
    const timer = setTimeout(() => this.#drop(client), CLOSE_MS);
    await this.#sending;
    await client.end();
    clearTimeout(timer);
  }

  #drop(client: WatchedClient, err?: unknown): void {
    // The pool's own failures tell the operator of an outage.
    this.log.debug({ err }, 'The line to other servers is down');
    if (this.#client === client) this.#client = null;
    (client.connection.stream as Socket).destroy();
  }

  #flush(): void {
    if (this.#client && this.#unsent.size > 0) this.#sending ??= this.#sendAll();
  }

  async #sendAll(): Promise<void> {
    for (let client; (client = this.#client) && this.#unsent.size > 0; await sleep(GAP_MS)) {
      const news = [...this.#unsent];
      this.#unsent.clear();
      const texts = inParcels(news).map((parcel) => JSON.stringify([this.#name, parcel]));
      try {
        await client.query('SELECT pg_notify($1, text) FROM unnest($2::text[]) text', [CHANNEL, texts]);
      } catch (err) {
        // The other servers may have lost nothing, and would not know to read again.
        this.#unsent = new Map([...news, ...this.#unsent]);
        this.#drop(client, err);
      }
    }
    this.#sending = null;
  }

  #receive(text: string): void {
    try {
      const [sender, parcel] = JSON.parse(text) as [string, News[]];
      if (sender !== this.#name) for (const news of parcel) this.receiver.hear(...news);
    } catch (err) {
      this.log.error({ err }, 'News from another server could not be read');
    }
  }
}
