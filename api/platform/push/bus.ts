import type { DataSource } from 'typeorm';

/** Null when news may have been missed, so that everything must be read again. */
export type Hear = (payload: string | null) => void;

/** Tells every server that something has changed. News says what to read, and is published after its commit. */
export class Bus {
  readonly #listeners = new Map<string, Set<Hear>>();

  /** `db` is the server's own, never a request's transaction. */
  constructor(readonly db: DataSource) {}

  /** Of several payloads that come close together for one topic, the last may be the only one heard. */
  publish(topic: string, payload = ''): void {
    for (const hear of this.#listeners.get(topic) ?? []) hear(payload);
  }

  /** Gives the function that stops it. */
  listen(topic: string, hear: Hear): () => void {
    const listeners = this.#listeners.get(topic) ?? new Set();
    this.#listeners.set(topic, listeners.add(hear));
    return () => {
      if (listeners.delete(hear) && listeners.size === 0) this.#listeners.delete(topic);
    };
  }
}
