import type { ApolloServerPlugin, GraphQLRequestContextWillSendResponse } from '@apollo/server';
import { unwrapResolverError } from '@apollo/server/errors';
import { Kind } from 'graphql';
import type { Context } from '../graphql/context.ts';
import type { Monitor } from './monitor.ts';

function report(monitor: Monitor, request: GraphQLRequestContextWillSendResponse<Context>): void {
  const { contextValue, operation, errors, response } = request;
  const { trace } = contextValue;
  // Only a valid document has an operation, so this is a name from the schema. Its own name could be anything.
  const first = operation?.selectionSet.selections[0];
  if (first) trace.operation = first.kind === Kind.FIELD ? first.name.value : 'fragment';

  if (response.body.kind !== 'single' || !response.body.singleResult.errors) return;
  const result = response.body.singleResult;
  result.errors = result.errors?.map((shown, index) => {
    const { code, reason } = (shown.extensions ?? {}) as { code?: string; reason?: string };
    if (code !== 'INTERNAL_SERVER_ERROR') {
      if (index === 0) Object.assign(trace, { code, reason });
      return shown;
    }
    const { status, message, extensions } = monitor.apologise(trace, unwrapResolverError(errors?.[index]));
    if (status === 503) response.http.status = status;
    return { message, path: shown.path, extensions };
  });
}

/** Names each request's operation, and swaps the server's own errors for an apology with the request's id. */
export function monitorOperations(monitor: Monitor): ApolloServerPlugin<Context> {
  const listener = Promise.resolve({
    willSendResponse: (request: GraphQLRequestContextWillSendResponse<Context>) =>
      Promise.resolve(report(monitor, request)),
  });
  return { requestDidStart: () => listener };
}
