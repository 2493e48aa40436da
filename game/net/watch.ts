// Keeps a screen up to date: by a stream where the network lets one through, and by asking where it does not.
import { signal } from '@preact/signals';

const FIRST_SNAPSHOT_MS = 2_500;
const HEARTBEAT_SECONDS = 5;
/** A whole school holds one of these open. */
const BACKGROUND_HEARTBEAT_SECONDS = 10;
const LATE_HEARTBEAT_MS = 4_000;
const ASK_TIMEOUT_MS = 8_000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 3_000;
/** How long it only polls, by how many streams in a row were held back or refused. */
const RESTS_MS = [1_000, 10_000, 30_000];
const LONGEST_REST_MS = 60_000;
/** One lost reply is a hiccup. */
const MISSES_TO_CUT_OFF = 2;

/** A stream is crowded out by the same player's newer ones, which it must not crowd out in turn. */
export type Ending = 'DROPPED' | 'REFUSED' | 'CROWDED_OUT';

export interface Listener<Result> {
  signal: AbortSignal;
  heartbeatSeconds: number;
  onSnapshot: (result: Result) => void;
  onHeartbeat: () => void;
}

/** 'TRY_AGAIN' is a reply with no snapshot, such as a fault of the server's own. */
export type Asked<Result> = { result: Result } | { refusal: Error } | 'NO_REPLY' | 'TRY_AGAIN';

export interface Watcher<Result> {
  stream(listener: Listener<Result>): Promise<Ending>;
  /** Each request that it makes takes a signal from `patience`. */
  ask(patience: () => AbortSignal): Promise<Asked<Result>>;
  onData(result: Result): void;
  onRefusal(refusal: Error): void;
  pollMs: number;
  isBackground: boolean;
}

/** A class loses its server all at once, and must not come back in step. */
const jittered = (ms: number): number => ms * (0.5 + Math.random() / 2);

const retryMs = (failures: number): number =>
  jittered(Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS));

/**
 * One watcher's turn on the line. Whatever goes wrong with a stream, the query is asked: its reply tells a lost network
 * from an ended login or a refusal, and only a good one lets the stream be tried again.
 */
class Feed<Result> {
  #connection: AbortController | null = null;
  #polling: AbortController | null = null;
  /** In a row. A second message clears both, since a proxy may let the first through and hold back the rest. */
  #drops = 0;
  #stalls = 0;
  #streamTimer: ReturnType<typeof setTimeout> | undefined;
  #isStreamDue = false;
  #wasAnswered = false;
  #streamed = 0;

  constructor(
    private readonly watcher: Watcher<Result>,
    private readonly onCutOff: (isCutOff: boolean) => void,
  ) {}

  start(): void {
    const connection = (this.#connection = new AbortController());
    const { signal } = connection;
    const expect = (ms: number): void => this.#after(ms, () => this.#lose('REFUSED'));
    const heartbeatSeconds = this.watcher.isBackground ? BACKGROUND_HEARTBEAT_SECONDS : HEARTBEAT_SECONDS;
    let messages = 0;
    const heard = (): void => {
      if (signal.aborted) return;
      expect(1000 * heartbeatSeconds + LATE_HEARTBEAT_MS);
      if (++messages > 1) this.#drops = this.#stalls = 0;
      if (this.#stalls === 0) this.#stopPolling();
    };
    expect(FIRST_SNAPSHOT_MS);
    void this.watcher
      .stream({
        signal,
        heartbeatSeconds,
        onSnapshot: (result) => {
          if (signal.aborted) return;
          this.#streamed++;
          heard();
          this.watcher.onData(result);
        },
        onHeartbeat: heard,
      })
      .catch((): Ending => 'REFUSED')
      .then((ending) => signal.aborted || this.#lose(ending));
  }

  stop(): void {
    clearTimeout(this.#streamTimer);
    this.#connection?.abort();
    this.#stopPolling();
  }

  #after(ms: number, act: () => void): void {
    clearTimeout(this.#streamTimer);
    this.#streamTimer = setTimeout(act, ms);
  }

  #lose(ending: Ending): void {
    this.#connection?.abort();
    this.#wasAnswered = false;
    this.#after(this.#restAfter(ending), () => {
      this.#isStreamDue = true;
      this.#streamIfDue();
    });
    if (!this.#polling) void this.#poll(ending === 'DROPPED' ? retryMs(0) : 0);
  }

  #restAfter(ending: Ending): number {
    if (ending === 'DROPPED') return retryMs(this.#drops++);
    return ending === 'CROWDED_OUT' ? LONGEST_REST_MS : jittered(RESTS_MS[this.#stalls++] ?? LONGEST_REST_MS);
  }

  #streamIfDue(): void {
    if (!this.#isStreamDue || !this.#wasAnswered) return;
    this.#isStreamDue = false;
    this.start();
  }

  #stopPolling(): void {
    this.#polling?.abort();
    this.#polling = null;
    this.onCutOff(false);
  }

  async #poll(firstMs: number): Promise<void> {
    const { signal } = (this.#polling = new AbortController());
    let [waitMs, misses] = [firstMs, 0];
    for (;;) {
      await new Promise((wake) => setTimeout(wake, waitMs));
      if (signal.aborted) return;
      const streamed = this.#streamed;
      const asked = await this.#ask(signal);
      if (this.#polling?.signal !== signal) return;
      misses = asked === 'NO_REPLY' ? misses + 1 : 0;
      this.onCutOff(misses >= MISSES_TO_CUT_OFF);
      this.#wasAnswered = typeof asked !== 'string';
      waitMs = misses > 0 ? retryMs(misses) : this.watcher.pollMs;
      if (typeof asked === 'string') continue;
      if ('refusal' in asked) return this.watcher.onRefusal(asked.refusal);
      this.#streamIfDue();
      // A snapshot that was streamed meanwhile may be the newer.
      if (streamed === this.#streamed) this.watcher.onData(asked.result);
    }
  }

  /** `AbortSignal.any` is newer than many a school's tablets. */
  async #ask(stopped: AbortSignal): Promise<Asked<Result>> {
    let request: AbortController | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const giveUp = (): void => request?.abort();
    stopped.addEventListener('abort', giveUp);
    try {
      return await this.watcher.ask(() => {
        request = new AbortController();
        clearTimeout(timer);
        timer = setTimeout(giveUp, ASK_TIMEOUT_MS);
        if (stopped.aborted) giveUp();
        return request.signal;
      });
    } finally {
      clearTimeout(timer);
      stopped.removeEventListener('abort', giveUp);
    }
  }
}

/** A tab's one stream. On HTTP/1.1 a browser has six connections to a host for all its tabs, and then everything hangs. */
export class Line {
  readonly isCutOff = signal(false);
  readonly #watchers: Watcher<unknown>[] = [];
  #current: { watcher: Watcher<unknown>; feed: Feed<unknown> } | null = null;
  #isPutAway = false;
  #followsPage = false;

  #followPage(): void {
    this.#followsPage = true;
    const onPage = (isPutAway: boolean) => (): void => {
      this.#isPutAway = isPutAway;
      this.#handOver();
    };
    document.addEventListener('visibilitychange', () => this.#handOver());
    addEventListener('pagehide', onPage(true));
    addEventListener('pageshow', onPage(false));
    // A stream from before the network changed may be dead without knowing it.
    addEventListener('online', () => {
      this.#hangUp();
      this.#handOver();
    });
  }

  /** Gives the function that stops it. */
  add<Result>(given: Watcher<Result>): () => void {
    const stop = (): void => {
      if (this.#watchers.includes(watcher)) this.#watchers.splice(this.#watchers.indexOf(watcher), 1);
      if (this.#current?.watcher === watcher) this.#hangUp();
      // The next screen's watcher may be about to take the line.
      queueMicrotask(() => this.#handOver());
    };
    const watcher: Watcher<Result> = {
      ...given,
      onRefusal(refusal) {
        stop();
        given.onRefusal(refusal);
      },
    };
    if (!this.#followsPage) this.#followPage();
    this.#watchers.push(watcher);
    this.#handOver();
    return stop;
  }

  #hangUp(): void {
    this.#current?.feed.stop();
    this.#current = null;
  }

  #handOver(): void {
    const newest = this.#watchers.findLast(({ isBackground }) => !isBackground) ?? this.#watchers.at(-1);
    const watcher = document.hidden || this.#isPutAway ? undefined : newest;
    if (watcher === this.#current?.watcher) return;
    this.#hangUp();
    if (!watcher) return;
    const feed = new Feed(watcher, (isCutOff) => (this.isCutOff.value = isCutOff && !watcher.isBackground));
    this.#current = { watcher, feed };
    feed.start();
  }
}
