import {
  type DocumentNode,
  execute,
  type ExecutionResult,
  getVariableValues,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';

/** Nearly all of a lesson's requests, and the largest replies. */
const COMPILED_FIELDS = ['startBattle', 'playBattle', 'saveBattle'];
/** Compiling costs as much as many runs, so an operation that is seldom sent is never compiled. */
export const RUNS_BEFORE_COMPILING = 20;
const KEPT_OPERATIONS = 16;

/** A request that Apollo has parsed and validated. */
export interface ValidRequest {
  document: DocumentNode;
  operation?: OperationDefinitionNode;
  request: { operationName?: string; variables?: Record<string, unknown> };
  context: unknown;
}

const isTurn = ({ selectionSet: { selections } }: OperationDefinitionNode): boolean =>
  selections.every((field) => field.kind === Kind.FIELD && COMPILED_FIELDS.includes(field.name.value));

/** Strings and aliases would be copied into the compiled code, and no caller's words belong there. */
function hasOwnWords(document: DocumentNode): boolean {
  let found = false;
  visit(document, {
    StringValue: () => void (found = true),
    Field: ({ alias }) => void (found ||= alias !== undefined),
  });
  return found;
}

/** Runs operations as graphql-js does, and a battle's turns through code compiled for them. */
export function executorFor(schema: GraphQLSchema): (request: ValidRequest) => Promise<ExecutionResult> {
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

  return async ({ document, operation, request: { operationName, variables = {} }, context }) => {
    const fast = operation && compiledForm(document, operation);
    // Bad variables are left to graphql-js, whose checks are stricter and whose errors Apollo knows.
    const coerced = fast && getVariableValues(schema, operation.variableDefinitions ?? [], variables).coerced;
    if (!fast || !coerced)
      return execute({ schema, document, operationName, variableValues: variables, contextValue: context });
    // graphql-jit would ignore the default of a variable that cannot be null.
    const { data, errors } = await fast.query(undefined, context, coerced);
    const nodes = operation.selectionSet.selections;
    return {
      data,
      // graphql-jit's errors are not whole GraphQLErrors.
      errors: errors?.map(
        ({ message, path, originalError }) => new GraphQLError(message, { nodes, path, originalError }),
      ),
    };
  };
}
