import { computed, signal } from '@preact/signals';
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import type { ErrorReason } from './generated/operations.ts';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables> & { toString(): string };

const TIMEOUT_MS = 15_000;
const RETRY_DELAYS_MS = [300, 1_000, 2_000];
const LONGEST_DELAY_MS = 3_000;

/** The server answered, and said no. `reason` is null when the fault is the server's own. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly reason: ErrorReason | null,
    readonly field: string | null,
    /** An earlier try got no reply, and so may have been applied. */
    readonly wasRepeated = false,
  ) {
    super(message);
  }
}

export const reasonOf = (error: unknown): ErrorReason | null =>
  error instanceof ApiError ? error.reason : null;

interface Reply {
  data?: unknown;
  errors?: { message: string; extensions?: { reason?: ErrorReason; field?: string } }[];
}

// keepalive lets a pause reach the server while its tab is closing.
const quickly = (): RequestInit => ({ keepalive: true, signal: AbortSignal.timeout(TIMEOUT_MS) });

const encode = (operation: { toString(): string }, variables: unknown): string =>
  JSON.stringify({ query: operation.toString(), variables });

function resultOf({ data, errors }: Reply, wasRepeated = false): unknown {
  const error = errors?.[0];
  if (error)
    throw new ApiError(
      error.message,
      error.extensions?.reason ?? null,
      error.extensions?.field ?? null,
      wasRepeated,
    );
  return data;
}

const wait = (ms: number): Promise<void> => new Promise((wake) => setTimeout(wake, ms));

/** A 429 means that nothing was run, so even what is unsafe to repeat is sent again, when the server says. */
async function post(body: string, optionsOf: () => RequestInit = quickly): Promise<Reply | null> {
  try {
    for (;;) {
      const response = await fetch('/graphql', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
        ...optionsOf(),
      });
      if (response.status !== 429) return response.status > 500 ? null : ((await response.json()) as Reply);
      await wait(1000 * (Number(response.headers.get('retry-after')) || 1));
    }
  } catch {
    return null;
  }
}

export class Client {
  readonly #unanswered = signal(0);
  readonly reconnecting = computed(() => this.#unanswered.value > 0);

  /** A request that gets no reply is sent again, unchanged, until it does: the server applies it once. */
  async send<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: Variables,
  ): Promise<Result> {
    const body = encode(operation, variables);
    const reply = await post(body);
    return resultOf(reply ?? (await this.#insist(body)), !reply) as Result;
  }

  /** For what is large, slow or unsafe to repeat: no time limit, and no second try. */
  async sendOnce<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: Variables,
  ): Promise<Result> {
    const reply = await post(encode(operation, variables), () => ({}));
    return resultOf(reply ?? { errors: [{ message: 'The server did not answer.' }] }) as Result;
  }

  /** A file that the server sends as an attachment. One that is cut short is an error, never a file. */
  async fetchFile(path: string): Promise<File> {
    const response = await fetch(path);
    if (!response.ok) {
      resultOf((await response.json()) as Reply);
      throw new ApiError(response.statusText, null, null);
    }
    const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1];
    return new File([await response.blob()], name ?? 'speed-mages', { type: 'application/octet-stream' });
  }

  async #insist(body: string): Promise<Reply> {
    this.#unanswered.value++;
    let reply: Reply | null = null;
    for (let attempt = 0; !reply; attempt++) {
      await wait(RETRY_DELAYS_MS[attempt] ?? LONGEST_DELAY_MS);
      reply = await post(body);
    }
    this.#unanswered.value--;
    return reply;
  }
}
