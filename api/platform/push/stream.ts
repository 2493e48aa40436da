import type { IncomingMessage, ServerResponse } from 'node:http';
import type { FormattedExecutionResult } from 'graphql';
import { print } from 'graphql-sse';
import { startStreaming } from '../http/streaming.ts';

/** graphql-sse's client takes no other event, and hides comments from its caller. */
const HEARTBEAT = print({ event: 'next', data: { extensions: { heartbeat: true } } });
const HEARTBEAT_SECONDS = { least: 2, most: 60 };
const COMPLETE = print({ event: 'complete', data: null });
/** For a reader to take the last words. */
const PARTING_MS = 1_000;
/** A reader who takes nothing for this long is gone. */
const LONGEST_BLOCK_MS = 60_000;

/** Null unless the request asks for a heartbeat, by the seconds of silence that it allows. */
export function heartbeatMsOf({ headers }: IncomingMessage): number | null {
  const asked = headers['x-heartbeat'];
  const { least, most } = HEARTBEAT_SECONDS;
  return asked === undefined ? null : 1000 * Math.min(Math.max(Number(asked) || 0, least), most);
}

/** The writing end of one response. It holds at most a message or two, however slow its reader. */
export class Stream {
  #wroteAt = performance.now();
  #onEnd: (() => void)[] | null = [];
  #resume: (() => void) | undefined;

  constructor(
    private readonly response: ServerResponse,
    private readonly heartbeatMs: number | null,
  ) {
    if (response.closed) this.#release();
    response.on('close', () => this.#release()).on('drain', () => this.#resume?.());
  }

  get isOpen(): boolean {
    return this.#onEnd !== null;
  }

  onEnd(release: () => void): void {
    if (this.#onEnd) this.#onEnd.push(release);
    else release();
  }

  /** Undefined if there is nothing to wait for. */
  get blocked(): Promise<void> | undefined {
    if (this.isOpen && this.response.writableNeedDrain)
      return new Promise((resume) => (this.#resume = resume));
    return undefined;
  }

  /** Sends all that graphql-sse gives, and ends after it. */
  async pour(messages: AsyncGenerator<string, void>): Promise<void> {
    startStreaming(this.response);
    this.onEnd(() => void messages.return());
    for await (const message of messages) {
      const isPing = message.startsWith(':');
      if (!this.isOpen || (isPing && this.response.writableNeedDrain)) continue;
      this.response.write(message);
      if (!isPing) this.#wroteAt = performance.now();
    }
    this.end();
  }

  keepAlive(now: number): void {
    const silentMs = now - this.#wroteAt;
    if (this.response.writableNeedDrain) {
      if (silentMs > LONGEST_BLOCK_MS) this.end();
    } else if (silentMs >= (this.heartbeatMs ?? Infinity)) {
      this.response.write(HEARTBEAT);
      this.#wroteAt = now;
    }
  }

  /** With no `refusal` the stream is not `complete`, which tells a client to open it again. */
  end(refusal?: FormattedExecutionResult): void {
    if (!this.isOpen) return;
    this.#release();
    const { response } = this;
    startStreaming(response);
    const timer = setTimeout(() => response.destroy(), PARTING_MS).unref();
    response.once('close', () => clearTimeout(timer));
    response.end(refusal && print({ event: 'next', data: refusal as never }) + COMPLETE);
  }

  #release(): void {
    const releases = this.#onEnd ?? [];
    this.#onEnd = null;
    this.#resume?.();
    for (const release of releases) release();
  }
}
