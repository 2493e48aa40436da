import type { IncomingMessage, ServerResponse } from 'node:http';
import { setImmediate } from 'node:timers/promises';
import type { GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import type { Context } from '../graphql/context.ts';
import { requestKeyOf } from '../graphql/repeats.ts';
import { wrapFields } from '../graphql/root-fields.ts';
import { Bodies } from './bodies.ts';
import { FairQueue } from './fair-queue.ts';
import { checkedMeasure } from './operations.ts';
import { SIGN_UP_FIELDS, SignUps } from './sign-ups.ts';
import { type Queues, TURNS } from './ticket.ts';

/** The task of parsing and validating a text that has not run yet. */
const NEW_TEXT = 'new text';

/** The embedded database has one connection, and Postgres's pool keeps a few of its ten for turns. */
export const serverQueues = (isEmbedded: boolean): Queues => ({
  wide: new FairQueue({ places: 100, mostWaiting: 5_000, slowsDebtors: false }),
  narrow: new FairQueue({ places: isEmbedded ? 2 : 6, mostWaiting: 1_000, slowsDebtors: true, rests: true }),
});

/** Makes each root field wait for its place. */
export function queueRootFields(schema: GraphQLSchema): void {
  const signUps = new SignUps();
  wrapFields(
    [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()],
    ({ name }, resolve) =>
      (source, args, context, info) => {
        const run = (): unknown => resolve(source, args, context, info);
        return context.ticket.field(
          name,
          SIGN_UP_FIELDS.has(name) ? () => signUps.run(context, (args as { code?: string }).code, run) : run,
        );
      },
  );
}

/** Gives `run` the parsed body of a GraphQL request once it has a place and is within every limit, or throws a Refusal. */
export type Admit = <Reply>(
  request: IncomingMessage,
  response: ServerResponse,
  context: Context,
  run: (body: unknown, bytes: number) => Promise<Reply>,
) => Promise<Reply>;

export function admission(schema: GraphQLSchema, stallSeconds: number): Admit {
  const bodies = new Bodies(stallSeconds * 1000);
  /** By their text, the operations that have run. They need no measuring, and queue at once for their first field. */
  const known = new LRUCache<string, { operationName: unknown; firstField: string }>({
    maxSize: 2_000_000,
    sizeCalculation: (_operation, text) => text.length + 1_000,
  });
  return async (request, response, context, run) => {
    const { caller, ticket } = context;
    // The caller is known before the body is read, so only a teacher or an admin can make the server hold a large one.
    const { bytes, value } = await bodies.read(
      request,
      response,
      caller !== null && caller.role !== 'PLAYER',
    );
    context.requestKey = requestKeyOf(request, bytes);
    const { query, operationName } = Object(value) as { query?: unknown; operationName?: unknown };
    const text = typeof query === 'string' ? query : '';
    const last = known.get(text);
    const task = last && last.operationName === operationName ? last.firstField : NEW_TEXT;
    try {
      await ticket.enter(task);
      // Work that needs no database ends without a pause, and the other sockets that are ready must queue first.
      if (!TURNS.includes(task)) await setImmediate();
      // A room sends a new text all at once, and the first to run has measured it for the rest.
      if (!last && !known.has(text)) checkedMeasure(schema, text);
      const reply = await run(value, bytes.length);
      const { firstField, refusal } = ticket;
      if (refusal) throw refusal;
      if (firstField && firstField !== task) known.set(text, { operationName, firstField });
      return reply;
    } finally {
      ticket.close();
    }
  };
}
