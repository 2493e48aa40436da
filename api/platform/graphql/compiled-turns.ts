import type {
  ApolloServerPlugin,
  GraphQLRequestContextResponseForOperation,
  GraphQLResponse,
} from '@apollo/server';
import { getVariableValues, type GraphQLSchema } from 'graphql';
import type { Compiler } from './compiler.ts';
import type { Context } from './context.ts';
import { formatError } from './format-error.ts';

type ValidRequest = GraphQLRequestContextResponseForOperation<Context>;

/**
 * Runs turns through code compiled for them. It is a plugin and not a gateway's executor, since the getters
 * that Apollo makes for a gateway keep every request in memory until a full collection.
 */
export function compiledTurns(schema: GraphQLSchema, compiler: Compiler): ApolloServerPlugin<Context> {
  async function responseForOperation(request: ValidRequest): Promise<GraphQLResponse | null> {
    const { document, operation, contextValue, response } = request;
    const fast = operation && compiler.compiled(document, operation);
    if (!fast) return null;
    // Bad variables are left to graphql-js, whose checks are stricter, and which knows every default.
    const { variables = {} } = request.request;
    const { coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variables, {
      maxErrors: 1,
    });
    if (!coerced) return null;
    const { data, errors } = await fast(undefined, contextValue, coerced);
    // Where Apollo leaves them for the other plugins.
    if (errors) Object.assign(request, { errors });
    const singleResult = { data, errors: errors?.map((error) => formatError(error.toJSON())) };
    return { http: response.http, body: { kind: 'single', singleResult } };
  }

  const listener = Promise.resolve({ responseForOperation });
  return { requestDidStart: () => listener };
}
