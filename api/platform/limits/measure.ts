import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  OperationTypeNode,
  SchemaMetaFieldDef,
  type SelectionNode,
  type SelectionSetNode,
  TypeMetaFieldDef,
} from 'graphql';
import {
  MAX_PAGE,
  ROOT_FIELD_COST,
  SLOW_FIELD_COSTS,
  SUBSCRIPTION_RUNS,
  USUAL_LIST_LENGTH,
} from './prices.ts';

/** The size of an operation, as it would be with every fragment written out. */
export interface Measure {
  depth: number;
  /** Fields and spreads. */
  selections: number;
  /** The most times that one selection asks for the same field, under aliases or not. */
  aliases: number;
  cost: number;
}

interface Part extends Measure {
  /** The cost of one row of its lists, which only the field above knows the length of. */
  rowCost: number;
  asked: Map<string, number>;
}

const INTROSPECTION = /^__\w+\.[a-z]|\.__schema$/;

type Parent = GraphQLNamedType | null | undefined;

const nothing = (): Part => ({ depth: 0, selections: 0, aliases: 0, cost: 0, rowCost: 0, asked: new Map() });

function add(total: Part, part: Part): Part {
  for (const sum of ['selections', 'cost', 'rowCost'] as const) total[sum] += part[sum];
  for (const [name, times] of part.asked) total.asked.set(name, times + (total.asked.get(name) ?? 0));
  total.depth = Math.max(total.depth, part.depth);
  total.aliases = Math.max(total.aliases, part.aliases, ...total.asked.values());
  return total;
}

/** A size out of range is left for its resolver to refuse by name. */
function listLengthOf(node: FieldNode, field: GraphQLField<unknown, unknown> | undefined): number {
  const first = field?.args.find(({ name }) => name === 'first');
  if (!first) return USUAL_LIST_LENGTH;
  const given = node.arguments?.find(({ name }) => name.value === 'first')?.value;
  const size = given ? given.kind === Kind.INT && Number(given.value) : first.defaultValue;
  return typeof size === 'number' ? Math.min(Math.max(size, 1), MAX_PAGE) : MAX_PAGE;
}

/**
 * Measures each operation and each fragment of a document that has not been validated. A fragment is walked once
 * however often it is spread, so the time taken follows the text's length.
 */
export function measureDocument(schema: GraphQLSchema, { definitions }: DocumentNode): Measure[] {
  const fragments = definitions.filter((definition) => definition.kind === Kind.FRAGMENT_DEFINITION);
  const byName = new Map(fragments.map((fragment) => [fragment.name.value, fragment]));
  const measured = new Map<FragmentDefinitionNode, Part>();
  const roots: Parent[] = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];

  function ofFragment(fragment: FragmentDefinitionNode | undefined): Part {
    if (!fragment) return nothing();
    const known = measured.get(fragment);
    if (known) return known;
    // Met again before its own walk ends, it is a cycle, which has no end.
    measured.set(fragment, { ...nothing(), depth: Infinity });
    const part = ofSet(fragment.selectionSet, schema.getType(fragment.typeCondition.name.value));
    measured.set(fragment, part);
    return part;
  }

  function ofField(node: FieldNode, parent: Parent): Part {
    const name = node.name.value;
    const field = fieldOf(schema, parent, name);
    const inner = ofSet(node.selectionSet, field && getNamedType(field.type));
    const innerCost = inner.cost + inner.rowCost * listLengthOf(node, field);
    const isList = isListType(getNullableType(field?.type));
    const isRoot = parent != null && roots.includes(parent);
    const ownCost = isRoot ? (SLOW_FIELD_COSTS.get(name) ?? ROOT_FIELD_COST) : 1;
    return {
      depth: inner.depth + 1,
      selections: inner.selections + 1,
      aliases: inner.aliases,
      cost: ownCost + (isList ? 0 : innerCost),
      rowCost: isList ? innerCost : 0,
      asked: new Map([[`${parent?.name}.${name}`, 1]]),
    };
  }

  function ofSelection(node: SelectionNode, parent: Parent): Part {
    if (node.kind === Kind.FIELD) return ofField(node, parent);
    const part =
      node.kind === Kind.FRAGMENT_SPREAD
        ? ofFragment(byName.get(node.name.value))
        : ofSet(
            node.selectionSet,
            node.typeCondition ? schema.getType(node.typeCondition.name.value) : parent,
          );
    return { ...part, selections: part.selections + 1 };
  }

  function ofSet(set: SelectionSetNode | undefined, parent: Parent): Part {
    const part = (set?.selections ?? []).reduce(
      (total, node) => add(total, ofSelection(node, parent)),
      nothing(),
    );
    // Introspection's lists are far longer than is usual, and nothing needs a part of it twice.
    const isDoubled = [...part.asked].some(([field, times]) => times > 1 && INTROSPECTION.test(field));
    return isDoubled ? { ...part, cost: Infinity } : part;
  }

  const operations = definitions
    .filter((definition) => definition.kind === Kind.OPERATION_DEFINITION)
    .map(({ selectionSet, operation }) => {
      const part = ofSet(selectionSet, schema.getRootType(operation));
      const runs = operation === OperationTypeNode.SUBSCRIPTION ? SUBSCRIPTION_RUNS : 1;
      return { ...part, cost: part.cost * runs, rowCost: part.rowCost * runs };
    });
  return [...operations, ...fragments.map(ofFragment)].map(
    ({ depth, selections, aliases, cost, rowCost }) => ({
      ...{ depth, selections, aliases },
      cost: cost + rowCost * USUAL_LIST_LENGTH,
    }),
  );
}

function fieldOf(
  schema: GraphQLSchema,
  parent: Parent,
  name: string,
): GraphQLField<unknown, unknown> | undefined {
  if (parent === schema.getQueryType())
    for (const field of [SchemaMetaFieldDef, TypeMetaFieldDef]) if (field.name === name) return field;
  return isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name] : undefined;
}
