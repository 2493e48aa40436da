import { computed, signal } from '@preact/signals';
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import { type ErrorReason, type MeFragment, WhoAmIDocument } from './generated/operations.ts';
import type * as Streams from './stream.ts';
import { type Asked, Line } from './watch.ts';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

const TIMEOUT_MS = 15_000;
/** Browsers refuse `keepalive` past 64 kB, and a character may take three bytes. */
const LONGEST_SMALL_BODY = 20_000;
const RETRY_DELAYS_MS = [300, 1_000, 2_000];
const LONGEST_DELAY_MS = 3_000;
const POLL_MS = 1_000;

/** The server answered, and said no. `reason` is null when the fault is the server's own. */
export class ApiError extends Error {
  /** What was asked, if `Client.send` asked it. */
  operation: unknown = null;

  constructor(
    message: string,
    readonly reason: ErrorReason | null,
    readonly field: string | null,
  ) {
    super(message);
  }
}

/** Whoever made the request has left the keyboard. It is no error to show to the next person. */
export class Abandoned extends ApiError {
  constructor() {
    super('The player has changed.', 'SIGN_IN_NEEDED', null);
  }
}

export const reasonOf = (error: unknown): ErrorReason | null =>
  error instanceof ApiError ? error.reason : null;

interface Reply {
  data?: unknown;
  errors?: { message: string; extensions?: { reason?: ErrorReason; field?: string } }[];
}

/** `crypto.randomUUID` does not exist on a classroom's plain HTTP. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join(
    '',
  );

const encode = (operation: { toString(): string }, variables: unknown): string =>
  JSON.stringify({ query: operation.toString(), variables });

function resultOf({ data, errors }: Reply): unknown {
  const error = errors?.[0];
  if (error)
    throw new ApiError(error.message, error.extensions?.reason ?? null, error.extensions?.field ?? null);
  return data;
}

const wait = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

interface Call {
  body: string;
  /** The same on every try, which is how the server knows a repeat. */
  key: string;
  playerId: string | undefined;
  /** In place of the usual time limit. */
  patience?: () => AbortSignal;
}

/** Tabs share a cookie, so a request names its player. The server never runs it as another. */
const naming = (playerId: string | undefined): Record<string, string> =>
  playerId ? { 'x-player-id': playerId } : {};

/** An upload has no time limit. `keepalive` lets a pause reach the server while its tab is closing. */
const patienceFor = (body: string, lostReplies: number): RequestInit =>
  body.length > LONGEST_SMALL_BODY
    ? {}
    : { keepalive: true, signal: AbortSignal.timeout(TIMEOUT_MS * Math.min(1 + lostReplies, 8)) };

/** Null when there is no reply. After a 429 it waits as long as the server says, and asks again. */
async function post({ body, key, playerId, patience }: Call, lostReplies = 0): Promise<Reply | null> {
  try {
    for (;;) {
      const response = await fetch('/graphql', {
        method: 'POST',
        headers: { 'content-type': 'application/json', 'idempotency-key': key, ...naming(playerId) },
        body,
        ...(patience ? { signal: patience() } : patienceFor(body, lostReplies)),
      });
      if (response.status !== 429) return response.status > 500 ? null : ((await response.json()) as Reply);
      await wait(1000 * (Number(response.headers.get('retry-after')) || 1));
    }
  } catch {
    return null;
  }
}

/** Only staff may upload, so without a login an upload is refused for its size. */
const WITHOUT_LOGIN: (ErrorReason | null)[] = ['SIGN_IN_NEEDED', 'REQUEST_TOO_LARGE'];

export interface Login {
  playerId(): string | undefined;
  /** Ends when the player is signed in again, or has left. */
  renew(): Promise<void>;
}

export interface Watch<Result, Variables> {
  subscription: Operation<Result, Variables>;
  /** Gives the same as `subscription`, and is asked while no stream gets through. */
  query: Operation<Result, Variables>;
  variables: Variables;
  /** A whole snapshot, which may be the same as the last. */
  onData: (result: Result) => void;
  /** For a refusal that is final, after which nothing more comes. */
  onError?: (error: ApiError) => void;
  pollMs?: number;
  /** It has the stream only while no screen wants it, and never shows that it is cut off. */
  isBackground?: boolean;
}

export class Client {
  readonly #unanswered = signal(0);
  readonly #line = new Line();
  #streams: Promise<typeof Streams> | undefined;
  readonly reconnecting = computed(() => this.#unanswered.value > 0 || this.#line.isCutOff.value);

  /** The last operation that succeeded, in a new box each time. */
  readonly succeeded = signal<{ operation: unknown; result: unknown } | null>(null);

  constructor(private readonly login: Login) {}

  /**
   * A request that gets no reply is sent again, unchanged, until it does: the server applies it once. One that finds
   * the login ended waits for its player to sign in again. A `key` that outlasts the page does the same across a reload.
   */
  async send<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: Variables,
    key = randomId(),
  ): Promise<Result> {
    const call = { body: encode(operation, variables), key, playerId: this.login.playerId() };
    try {
      const result = (await this.#asPlayer(call.playerId, () => this.#ask(call))) as Result;
      this.succeeded.value = { operation, result };
      return result;
    } catch (error) {
      if (error instanceof ApiError) error.operation = operation;
      throw error;
    }
  }

  /**
   * Follows a subscription while the tab can be seen, through any loss of the network, until the function that it gives
   * is called or the player changes. A tab has one stream: the newest watcher has it, and the one before gets it back.
   */
  watch<Result, Variables>(watch: Watch<Result, Variables>): () => void {
    const { subscription, query, variables, onData, onError, pollMs = POLL_MS, isBackground = false } = watch;
    const playerId = this.login.playerId();
    return this.#line.add<Result>({
      stream: async (listener) => {
        const { openStream } = await this.#loadStreams();
        return openStream({ query: subscription.toString(), variables }, naming(playerId), listener);
      },
      ask: (patience) => this.#poll({ body: encode(query, variables), key: randomId(), playerId, patience }),
      onData: (result) => playerId === this.login.playerId() && onData(result),
      onRefusal: (error) => error instanceof Abandoned || onError?.(error as ApiError),
      pollMs,
      isBackground,
    });
  }

  /** Whose login the browser holds, whoever this tab takes itself for. */
  async whoAmI(): Promise<MeFragment | null> {
    const call = { body: encode(WhoAmIDocument, {}), key: randomId(), playerId: undefined };
    return ((await this.#ask(call)) as { me: MeFragment | null }).me;
  }

  /** A file that the server sends as an attachment. One that is cut short is an error, never a file. */
  fetchFile(path: string): Promise<File> {
    const playerId = this.login.playerId();
    return this.#asPlayer(playerId, async () => {
      const response = await fetch(path, { headers: naming(playerId) });
      if (!response.ok) {
        resultOf((await response.json()) as Reply);
        throw new ApiError(response.statusText, null, null);
      }
      const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
      return new File([await response.blob()], name ?? 'speed-mages', { type: 'application/octet-stream' });
    });
  }

  async #asPlayer<Result>(playerId: string | undefined, ask: () => Promise<Result>): Promise<Result> {
    const attempt = (): Promise<Result> => ask().finally(() => this.#checkStillThere(playerId));
    try {
      return await attempt();
    } catch (error) {
      if (!playerId || error instanceof Abandoned || !WITHOUT_LOGIN.includes(reasonOf(error))) throw error;
      await this.login.renew();
      this.#checkStillThere(playerId);
      return attempt();
    }
  }

  #checkStillThere(playerId: string | undefined): void {
    if (playerId && playerId !== this.login.playerId()) throw new Abandoned();
  }

  async #ask(call: Call): Promise<unknown> {
    return resultOf((await post(call)) ?? (await this.#insist(call)));
  }

  #loadStreams(): Promise<typeof Streams> {
    return (this.#streams ??= import('./stream.ts').catch((error: unknown) => {
      this.#streams = undefined;
      throw error;
    }));
  }

  async #poll<Result>(call: Call): Promise<Asked<Result>> {
    try {
      return await this.#asPlayer(call.playerId, async () => {
        const reply = await post(call);
        return reply ? { result: resultOf(reply) as Result } : 'NO_REPLY';
      });
    } catch (error) {
      const reason = reasonOf(error);
      // The seat has the last word on a login, and may be in the middle of changing it.
      const isSeatsToSay = call.playerId && reason === 'SIGN_IN_NEEDED' && !(error instanceof Abandoned);
      return reason === null || isSeatsToSay ? 'TRY_AGAIN' : { refusal: error as ApiError };
    }
  }

  async #insist(call: Call): Promise<Reply> {
    this.#unanswered.value++;
    try {
      for (let attempt = 0; ; attempt++) {
        await wait(RETRY_DELAYS_MS[attempt] ?? LONGEST_DELAY_MS);
        this.#checkStillThere(call.playerId);
        const reply = await post(call, attempt + 1);
        if (reply) return reply;
      }
    } finally {
      this.#unanswered.value--;
    }
  }
}
