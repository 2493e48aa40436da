import {
  type DefinitionNode,
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  OperationTypeNode,
  parse,
  type SelectionSetNode,
} from 'graphql';
import { type Measure, measureDocument } from './measure.ts';
import { Refusal } from './refusal.ts';

export const MAX_TOKENS = 2_000;
const OPERATION_LIMITS = { depth: 20, aliases: 30, selections: 600, cost: 100_000 };

const tooComplex = (limit: string, most: number): Refusal =>
  new Refusal(400, 'QUERY_TOO_COMPLEX', {
    limit,
    message: `The operation is over the limit on ${limit}, which is ${most}.`,
  });

/** Null for a syntax error, which Apollo reports in its usual way. */
function parsed(query: string): DocumentNode | null {
  try {
    return parse(query, { maxTokens: MAX_TOKENS, noLocation: true });
  } catch (error) {
    const isSyntax = error instanceof GraphQLError && !error.message.includes(`${MAX_TOKENS} tokens`);
    if (isSyntax) return null;
    throw tooComplex('tokens', MAX_TOKENS);
  }
}

const hasDirective = ({ selections }: SelectionSetNode): boolean =>
  selections.some(
    (node) =>
      Boolean(node.directives?.length) ||
      (node.kind === Kind.INLINE_FRAGMENT && hasDirective(node.selectionSet)),
  );

/** graphql-js fails on a subscription whose field may be skipped, as if the fault were the server's. */
function maySkipSubscription(definition: DefinitionNode): boolean {
  if (definition.kind === Kind.FRAGMENT_DEFINITION)
    return definition.typeCondition.name.value === 'Subscription' && hasDirective(definition.selectionSet);
  if (definition.kind !== Kind.OPERATION_DEFINITION) return false;
  return definition.operation === OperationTypeNode.SUBSCRIPTION && hasDirective(definition.selectionSet);
}

/**
 * The largest of each figure, whichever of the document's operations is run. It goes before GraphQL's own validation and
 * not among its rules, since some of those take quadratic time or worse on the very documents that it refuses.
 */
export function checkedMeasure(schema: GraphQLSchema, query: string): Measure {
  const document = parsed(query);
  if (document?.definitions.some(maySkipSubscription))
    throw new Refusal(400, 'INVALID_VALUE', {
      field: 'query',
      message: 'A subscription’s root field takes no directive.',
    });
  const measures = document ? measureDocument(schema, document) : [];
  const most = (figure: keyof Measure): number => Math.max(0, ...measures.map((measure) => measure[figure]));
  const checked = (figure: keyof typeof OPERATION_LIMITS): number => {
    if (most(figure) > OPERATION_LIMITS[figure]) throw tooComplex(figure, OPERATION_LIMITS[figure]);
    return most(figure);
  };
  return {
    depth: checked('depth'),
    aliases: checked('aliases'),
    selections: checked('selections'),
    cost: checked('cost'),
  };
}
