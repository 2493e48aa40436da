import type { Logger } from 'pino';
import type { DataSource } from 'typeorm';
import { Relay } from './relay.ts';

/** Null when news may have been missed, so that everything must be read again. */
export type Hear = (payload: string | null) => void;

/** Tells every server that something has changed. News says what to read, and is published after its commit. */
export class Bus {
  readonly #listeners = new Map<string, Set<Hear>>();
  #relay: Relay | undefined;

  /** `db` is the server's own, never a request's transaction. */
  constructor(readonly db: DataSource) {}

  /** Joins the other servers. The embedded database can have none. */
  async open(log: Logger): Promise<void> {
    const { url } = this.db.options as { url?: string };
    if (!url) return;
    this.#relay = new Relay(url, log, {
      hear: (topic, payload) => this.#tell(topic, payload),
      catchUp: () => [...this.#listeners.keys()].forEach((topic) => this.#tell(topic, null)),
    });
    await this.#relay.connect();
  }

  async close(): Promise<void> {
    await this.#relay?.close();
  }

  /** Of several payloads that come close together for one topic, the last may be the only one heard. */
  publish(topic: string, payload = ''): void {
    this.#relay?.send(topic, payload);
    this.#tell(topic, payload);
  }

  /** Gives the function that stops it. */
  listen(topic: string, hear: Hear): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(hear));
    return () => {
      if (listeners.delete(hear) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }

  #tell(topic: string, payload: string | null): void {
    for (const hear of this.#listeners.get(topic) ?? []) hear(payload);
  }
}
