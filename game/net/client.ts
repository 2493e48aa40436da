import { computed, signal } from '@preact/signals';
import type { ErrorReason, TypedDocumentString } from './generated/operations.ts';

const TIMEOUT_MS = 15_000;
const RETRY_DELAYS_MS = [300, 1_000, 2_000];
const LONGEST_DELAY_MS = 3_000;

/** The server answered, and said no. `reason` is null when the fault is the server's own. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly reason: ErrorReason | null,
    readonly field: string | null,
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

async function post(body: string): Promise<Reply | null> {
  try {
    const response = await fetch('/graphql', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
      // Lets a pause reach the server while its tab is closing.
      keepalive: true,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return response.status > 500 ? null : ((await response.json()) as Reply);
  } catch {
    return null;
  }
}

export class Client {
  readonly #unanswered = signal(0);
  readonly reconnecting = computed(() => this.#unanswered.value > 0);

  /** A request that gets no reply is sent again, unchanged, until it does: the server applies it once. */
  async send<Result, Variables>(
    operation: TypedDocumentString<Result, Variables>,
    variables: Variables,
  ): Promise<Result> {
    const body = JSON.stringify({ query: operation.toString(), variables });
    const { data, errors } = (await post(body)) ?? (await this.#insist(body));
    const error = errors?.[0];
    if (error)
      throw new ApiError(error.message, error.extensions?.reason ?? null, error.extensions?.field ?? null);
    return data as Result;
  }

  async #insist(body: string): Promise<Reply> {
    this.#unanswered.value++;
    let reply: Reply | null = null;
    for (let attempt = 0; !reply; attempt++) {
      await new Promise((wake) => setTimeout(wake, RETRY_DELAYS_MS[attempt] ?? LONGEST_DELAY_MS));
      reply = await post(body);
    }
    this.#unanswered.value--;
    return reply;
  }
}
