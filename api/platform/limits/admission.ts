import type { IncomingMessage, ServerResponse } from 'node:http';
import type { GraphQLSchema } from 'graphql';
import type { Context } from '../graphql/context.ts';
import { Bodies } from './bodies.ts';
import { operationChecker } from './operations.ts';
import { Rates } from './rates.ts';
import type { LimitSettings } from './settings.ts';

/** Gives the parsed body of a GraphQL request that is within every limit, or throws a Refusal. */
export type Admit = (
  request: IncomingMessage,
  response: ServerResponse,
  context: Context,
) => Promise<unknown>;

export function admission(schema: GraphQLSchema, settings: LimitSettings): Admit {
  const rates = new Rates(settings);
  const bodies = new Bodies(settings.stallSeconds * 1000);
  const checkOperation = operationChecker(schema);
  return async (request, response, context) => {
    rates.countRequests(context);
    // The caller is known before the body is read, so only a teacher or an admin can make the server hold a large one.
    const mayUpload = context.caller !== null && context.caller.role !== 'PLAYER';
    const body = await bodies.read(request, response, mayUpload);
    const query = (body as { query?: unknown } | null)?.query;
    if (typeof query === 'string') rates.countWork(context, checkOperation(query));
    return body;
  };
}
