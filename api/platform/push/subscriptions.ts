// Subscriptions over Server-Sent Events, in graphql-sse's "distinct connections" mode.
import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionResult,
  type FormattedExecutionResult,
  getOperationAST,
  getVariableValues,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  locatedError,
  type OperationDefinitionNode,
  OperationTypeNode,
  parse,
  validate,
} from 'graphql';
import { createHandler, isAsyncIterable, type RequestParams } from 'graphql-sse';
import { LRUCache } from 'lru-cache';
import { isOutage } from '../database/outage.ts';
import { invalid } from '../errors.ts';
import type { Compiler } from '../graphql/compiler.ts';
import type { Context } from '../graphql/context.ts';
import { formatError } from '../graphql/format-error.ts';
import { MAX_TOKENS } from '../limits/operations.ts';
import { Refusal } from '../limits/refusal.ts';
import type { Monitor } from '../monitoring/monitor.ts';
import type { OpenStreams } from './open-streams.ts';
import { heartbeatMsOf, Stream } from './stream.ts';

const EVENT_STREAM = 'text/event-stream';
/** A stream keeps its request in memory. */
const MAX_BODY_BYTES = 20_000;

/** The library takes only these exact words. */
const LIBRARY_HEADERS = new Map([
  ['accept', EVENT_STREAM],
  ['content-type', 'application/json'],
]);

interface Call {
  context: Context;
  stream: Stream;
}

interface Subscription extends Call {
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables: Record<string, unknown>;
}

type Errors = readonly GraphQLError[];
type Results = AsyncGenerator<FormattedExecutionResult, void>;

const withCode = (code: string, errors: Errors): Errors =>
  errors.map(
    ({ message, source, positions }) =>
      new GraphQLError(message, { source, positions, extensions: { code } }),
  );

export class Subscriptions {
  /** By their text: parsed and validated once, or else what is wrong with them. */
  readonly #documents = new LRUCache<string, DocumentNode | Errors>({
    maxSize: 500_000,
    sizeCalculation: (_document, text) => text.length + 1_000,
  });

  // Left to itself, the library would run queries and mutations too, with none of Apollo's checks.
  readonly #handler = createHandler<null, Call>({
    authenticate: () => null,
    onSubscribe: async ({ context: call }, params) => {
      const result = await this.#subscribe(call, params);
      // It takes a plain object with no `data` for an operation's arguments.
      return (isAsyncIterable(result) ? result : { data: undefined, ...result }) as ExecutionResult;
    },
  });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly compiler: Compiler,
    private readonly streams: OpenStreams,
    private readonly monitor: Monitor,
  ) {}

  /** Some clients accept a stream with every operation, beside JSON. Their queries and mutations are Apollo's. */
  isAskedFor({ headers: { accept = '' } }: IncomingMessage, body: unknown): boolean {
    if (!accept.includes(EVENT_STREAM)) return false;
    if (!/json|\*/.test(accept)) return true;
    const { query, operationName } = Object(body) as Partial<RequestParams>;
    const document = typeof query === 'string' && query.includes('subscription') && this.#documentOf(query);
    if (!document || !('kind' in document)) return false;
    return getOperationAST(document, operationName)?.operation === OperationTypeNode.SUBSCRIPTION;
  }

  /** It resolves once the stream has started, so that the request gives up its place. */
  async start(
    request: IncomingMessage,
    response: ServerResponse,
    context: Context,
    body: unknown,
    bytes: number,
  ): Promise<void> {
    // Any other site's page may send the other types, with this browser's cookies.
    if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? ''))
      throw new Refusal(400, 'NOT_JSON', { message: 'The Content-Type must be application/json.' });
    if (bytes > MAX_BODY_BYTES)
      throw new Refusal(413, 'REQUEST_TOO_LARGE', {
        limit: 'body',
        message: `A subscription has at most ${MAX_BODY_BYTES} bytes.`,
      });
    const heartbeatMs = heartbeatMsOf(request);
    context.hasHeartbeat = heartbeatMs !== null;
    const stream = new Stream(response, heartbeatMs);
    const [messages] = await this.#handler({
      ...{ method: 'POST', url: '/graphql', headers: LIBRARY_HEADERS, raw: null },
      // It would parse a string, and run an operation that nobody has measured.
      body: Object(body) as Record<string, unknown>,
      context: { context, stream },
    });
    if (messages === null || typeof messages === 'string')
      throw new Refusal(400, 'INVALID_VALUE', {
        field: 'query',
        message: 'The body is an object with a `query`, and perhaps an object of `variables`.',
      });
    stream.pour(messages).catch((error: unknown) => {
      this.monitor.apologise(context.trace, error);
      stream.end();
    });
  }

  #documentOf(text: string): DocumentNode | Errors {
    const known = this.#documents.get(text);
    if (known) return known;
    let outcome: DocumentNode | Errors;
    try {
      const document = parse(text, { maxTokens: MAX_TOKENS });
      const errors = validate(this.schema, document);
      outcome = errors.length > 0 ? withCode('GRAPHQL_VALIDATION_FAILED', errors) : document;
    } catch (error) {
      if (!(error instanceof GraphQLError)) throw error;
      outcome = withCode('GRAPHQL_PARSE_FAILED', [error]);
    }
    this.#documents.set(text, outcome);
    return outcome;
  }

  #read(call: Call, { query, operationName, variables }: RequestParams): Subscription | Errors {
    const document = this.#documentOf(query);
    if (!('kind' in document)) return document;
    const operation = getOperationAST(document, operationName);
    if (operation?.operation !== OperationTypeNode.SUBSCRIPTION)
      return [
        invalid('query', 'Only a subscription is streamed. Send others with Accept: application/json.'),
      ];
    const { errors, coerced } = getVariableValues(
      this.schema,
      operation.variableDefinitions ?? [],
      variables ?? {},
    );
    return errors ? withCode('BAD_USER_INPUT', errors) : { ...call, document, operation, variables: coerced };
  }

  /** The first snapshot is made here, in the request's place in the queue. */
  async #subscribe(call: Call, params: RequestParams): Promise<Results | FormattedExecutionResult> {
    const { context, stream } = call;
    const subscription = this.#read(call, params);
    if (!('document' in subscription)) return this.#refusal(context, subscription);
    const { document, variables } = subscription;
    const events = await createSourceEventStream({
      ...{ schema: this.schema, document, operationName: params.operationName },
      ...{ contextValue: context, variableValues: variables },
    });
    context.trace.operation = context.ticket.firstField ?? undefined;
    if (!isAsyncIterable(events)) return this.#refusal(context, events.errors ?? []);
    const source = events[Symbol.asyncIterator]();
    stream.onEnd(() => void source.return?.());
    const first = await this.#next(subscription, source);
    if (first && !first.data) return this.#refusal(context, first.errors ?? []);
    this.streams.add(stream, context, document);
    return this.#results(subscription, source, first);
  }

  /** Null at the end. A result with no `data` is the last. */
  async #next(subscription: Subscription, source: AsyncIterator<unknown>): Promise<ExecutionResult | null> {
    const { document, operation, context, variables } = subscription;
    try {
      const event = await source.next();
      if (event.done) return null;
      const compiled = this.compiler.compiled(document, operation);
      if (compiled) return await compiled(event.value, context, variables);
      return await execute({
        ...{ schema: this.schema, document, operationName: operation.name?.value },
        ...{ rootValue: event.value, contextValue: context, variableValues: variables },
      });
    } catch (error) {
      return { errors: [locatedError(error, undefined)] };
    }
  }

  /** The library takes results as fast as they come and keeps them all, so the next is made only when it can be sent. */
  async *#results(
    subscription: Subscription,
    source: AsyncIterator<unknown>,
    result: ExecutionResult | null,
  ): Results {
    const { context, stream } = subscription;
    for (; result && stream.isOpen; result = await this.#next(subscription, source)) {
      const { data, errors } = result;
      if (errors?.some(({ originalError }) => isOutage(originalError))) break;
      yield errors ? { data, errors: this.#shown(context, errors) } : result;
      if (!data) return;
      await stream.blocked;
    }
    // Only a refusal is `complete`, after which graphql-sse's client never comes back.
    stream.end();
  }

  /** It throws those that have a status of their own, which tells a client to try again. */
  #refusal(context: Context, errors: Errors): FormattedExecutionResult {
    const cause = errors[0]?.originalError;
    if (cause && (cause instanceof Refusal || isOutage(cause))) throw cause;
    return { errors: this.#shown(context, errors) };
  }

  #shown({ trace }: Context, errors: Errors): GraphQLFormattedError[] {
    return errors.map((error) => {
      const shown = formatError(error.toJSON());
      const { code, reason } = shown.extensions as { code: string; reason?: string };
      Object.assign(trace, { code, reason });
      if (code !== 'INTERNAL_SERVER_ERROR') return shown;
      const { message, extensions } = this.monitor.apologise(trace, error.originalError ?? error);
      return { message, path: shown.path, extensions };
    });
  }
}
