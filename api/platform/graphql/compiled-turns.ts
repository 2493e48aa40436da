import type {
  ApolloServerPlugin,
  GraphQLRequestContextResponseForOperation,
  GraphQLResponse,
} from '@apollo/server';
import {
  type DocumentNode,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Context } from './context.ts';
import { formatError } from './format-error.ts';

/** Nearly all of a lesson's requests, and the largest replies. */
const COMPILED_FIELDS = ['startBattle', 'playBattle', 'saveBattle'];
/** Compiling costs as much as many runs, so an operation that is seldom sent is never compiled. */
export const RUNS_BEFORE_COMPILING = 20;
const KEPT_OPERATIONS = 16;

type ValidRequest = GraphQLRequestContextResponseForOperation<Context>;

const isTurn = ({ selectionSet: { selections } }: OperationDefinitionNode): boolean =>
  selections.every((field) => field.kind === Kind.FIELD && COMPILED_FIELDS.includes(field.name.value));

/** Strings and aliases would be copied into the compiled code, and no caller's words belong there. */
export function hasOwnWords(document: DocumentNode): boolean {
  let found = false;
  visit(document, {
    StringValue: () => void (found = true),
    Field: ({ alias }) => void (found ||= alias !== undefined),
  });
  return found;
}

/**
 * Runs a battle's turns through code compiled for them. It is a plugin and not a gateway's executor, since the getters
 * that Apollo makes for a gateway keep every request in memory until a full collection.
 */
export function compiledTurns(schema: GraphQLSchema): ApolloServerPlugin<Context> {
  // Apollo keeps parsed documents, so the same text is the same object.
  const runs = new WeakMap<OperationDefinitionNode, number>();
  const compiled = new LRUCache<OperationDefinitionNode, CompiledQuery>({ max: KEPT_OPERATIONS });

  function compiledForm(document: DocumentNode, operation: OperationDefinitionNode): CompiledQuery | null {
    const known = compiled.get(operation);
    if (known || !isTurn(operation)) return known ?? null;
    const count = (runs.get(operation) ?? 0) + 1;
    runs.set(operation, count);
    if (count !== RUNS_BEFORE_COMPILING || hasOwnWords(document)) return null;
    const fresh = compileQuery(schema, document, operation.name?.value);
    if (!isCompiledQuery(fresh)) return null;
    compiled.set(operation, fresh);
    runs.delete(operation);
    return fresh;
  }

  async function responseForOperation(request: ValidRequest): Promise<GraphQLResponse | null> {
    const { document, operation, contextValue, response } = request;
    const fast = operation && compiledForm(document, operation);
    if (!fast) return null;
    // Bad variables are left to graphql-js, whose checks are stricter, and which knows every default.
    const { variables = {} } = request.request;
    const { coerced } = getVariableValues(schema, operation.variableDefinitions ?? [], variables);
    if (!coerced) return null;
    const { data, errors: partial } = await fast.query(undefined, contextValue, coerced);
    // graphql-jit's errors are not whole GraphQLErrors.
    const nodes = operation.selectionSet.selections;
    const errors = partial?.map(
      ({ message, path, originalError }) => new GraphQLError(message, { nodes, path, originalError }),
    );
    // Where Apollo leaves them for the other plugins.
    if (errors) Object.assign(request, { errors });
    const singleResult = { data, errors: errors?.map((error) => formatError(error.toJSON())) };
    return { http: response.http, body: { kind: 'single', singleResult } };
  }

  const listener = Promise.resolve({ responseForOperation });
  return { requestDidStart: () => listener };
}
