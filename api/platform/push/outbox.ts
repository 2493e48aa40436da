import type { Bus } from './bus.ts';

/** A request's news. It waits for the request's end, since a mutation may run in a transaction that outlasts its use case. */
export class Outbox {
  #news: Map<string, string> | undefined;

  constructor(private readonly bus: Bus) {}

  /** It is published even if the request then fails: some of it may have been committed, and a needless read does no harm. */
  add(topic: string, payload = ''): void {
    (this.#news ??= new Map()).set(topic, payload);
  }

  send(): void {
    for (const [topic, payload] of this.#news ?? []) this.bus.publish(topic, payload);
    this.#news = undefined;
  }
}
