import {
  type DocumentNode,
  type ExecutionResult,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  visit,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Context } from './context.ts';

/** With every subscription, nearly all of a lesson's work, and the largest replies. */
const COMPILED_FIELDS = [
  ...['startBattle', 'playBattle', 'saveBattle'],
  ...['room', 'advanceRoom', 'answerRaid', 'reportRace', 'raceTrack', 'finishHeat'],
];
/** Compiling costs as much as many runs, so an operation that is seldom run is never compiled. */
export const RUNS_BEFORE_COMPILING = 20;
const KEPT_OPERATIONS = 32;

/** The variables must have been checked. */
type Run = (root: unknown, context: Context, variables: Record<string, unknown>) => Promise<ExecutionResult>;

const isHot = ({ operation, selectionSet: { selections } }: OperationDefinitionNode): boolean =>
  operation === OperationTypeNode.SUBSCRIPTION ||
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

const runOf =
  (compiled: CompiledQuery, { selectionSet: { selections: nodes } }: OperationDefinitionNode): Run =>
  async (root, context, variables) => {
    const { data, errors } = await compiled.query(root, context, variables);
    return {
      data,
      // graphql-jit's errors are not whole GraphQLErrors.
      errors: errors?.map(
        ({ message, path, originalError }) => new GraphQLError(message, { nodes, path, originalError }),
      ),
    };
  };

/** Compiles the operations that run most. Its callers keep parsed documents, so the same text is the same object. */
export class Compiler {
  readonly #runs = new WeakMap<OperationDefinitionNode, number>();
  readonly #compiled = new LRUCache<OperationDefinitionNode, Run>({ max: KEPT_OPERATIONS });

  constructor(private readonly schema: GraphQLSchema) {}

  /** Counts one run of a valid operation. Null if that is for graphql-js to do. */
  compiled(document: DocumentNode, operation: OperationDefinitionNode): Run | null {
    const known = this.#compiled.get(operation);
    if (known || !isHot(operation)) return known ?? null;
    const count = (this.#runs.get(operation) ?? 0) + 1;
    this.#runs.set(operation, count);
    if (count !== RUNS_BEFORE_COMPILING || hasOwnWords(document)) return null;
    const fresh = compileQuery(this.schema, document, operation.name?.value);
    if (!isCompiledQuery(fresh)) return null;
    const run = runOf(fresh, operation);
    this.#compiled.set(operation, run);
    this.#runs.delete(operation);
    return run;
  }
}
