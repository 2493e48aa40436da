import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
} from 'graphql';

const SCALARS = {
  Int: 1,
  Float: 1,
  Boolean: false,
  ID: '00000000-0000-4000-8000-000000000000',
  String: 'Rune',
  DateTime: '2030-01-01T00:00:00.000Z',
};

export const fieldsOf = (type) => Object.values(type?.getFields?.() ?? {});
export const isRequired = ({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined;
const valuesOf = (inputs) => Object.fromEntries(inputs.map(({ name, type }) => [name, valueOf(type)]));

function valueOf(wrapped) {
  const type = getNullableType(wrapped);
  if (isListType(type)) return [valueOf(type.ofType)];
  if (isEnumType(type)) return type.getValues()[0].name;
  if (!isInputObjectType(type)) return SCALARS[type.name];
  return valuesOf(type.isOneOf ? fieldsOf(type).slice(0, 1) : fieldsOf(type).filter(isRequired));
}

/** Every field at every depth, each under a name of its own so that the members of a union never clash. */
function selectionOf(schema, type) {
  if (isLeafType(type)) return '';
  const parts = isAbstractType(type)
    ? schema.getPossibleTypes(type).map((member) => `... on ${member} ${selectionOf(schema, member)}`)
    : fieldsOf(type).map(
        ({ name, type: inner }) => `${type}_${name}: ${name} ${selectionOf(schema, getNamedType(inner))}`,
      );
  return `{ ${parts.join(' ')} }`;
}

export function operationOf(schema, kind, { name, type }, args) {
  const list = (write) => (args.length > 0 ? `(${args.map(write).join(', ')})` : '');
  const call = `${name}${list((arg) => `${arg.name}: $${arg.name}`)} ${selectionOf(schema, getNamedType(type))}`;
  return `${kind}${list((arg) => `$${arg.name}: ${arg.type}`)} { ${call} }`;
}

/** Every root field with its `kind`, by name. A subscription may share a query's, so it goes by `Subscription.name`. */
export const rootFieldsOf = (schema) =>
  Object.fromEntries(
    ['query', 'mutation', 'subscription'].flatMap((kind) =>
      fieldsOf(schema.getRootType(kind)).map((field) => [
        kind === 'subscription' ? `Subscription.${field.name}` : field.name,
        { ...field, kind },
      ]),
    ),
  );

/** A valid operation for each root field, written from the schema alone. */
export const rootOperations = (schema) =>
  Object.entries(rootFieldsOf(schema)).map(([name, field]) => {
    const required = field.args.filter(isRequired);
    return {
      name,
      type: getNamedType(field.type),
      query: operationOf(schema, field.kind, field, required),
      variables: valuesOf(required),
    };
  });

/** Every `Type.field` that a query could reach from these types. */
export function reachableFields(schema, types) {
  const seen = new Set(types);
  for (const type of seen) {
    if (isAbstractType(type)) for (const member of schema.getPossibleTypes(type)) seen.add(member);
    for (const field of fieldsOf(type)) seen.add(getNamedType(field.type));
  }
  return [...seen].flatMap((type) => fieldsOf(type).map(({ name }) => `${type}.${name}`));
}

/**
 * Every call of a root field that can be made from some ids, in its optional arguments and inputs too. `idsFor(name)`
 * lists those to try in an argument or input field of that name, and `values` gives others, where any would not do.
 */
export function callsWithIds(schema, name, idsFor, values) {
  const field = rootFieldsOf(schema)[name];
  const { kind, args } = field;
  const takesIds = (input) => {
    const named = getNamedType(input.type);
    if (named.name === 'ID') return idsFor(input.name).length > 0;
    return isInputObjectType(named) && !named.isOneOf && fieldsOf(named).some(takesIds);
  };
  function choicesOf(input) {
    const named = getNamedType(input.type);
    if (input.name in values) return [values[input.name]];
    if (!takesIds(input) && !isRequired(input)) return [undefined];
    const isRecord = isInputObjectType(named) && !named.isOneOf;
    if (!takesIds(input) && !isRecord) return [valueOf(input.type)];
    const items = isRecord ? combinationsOf(fieldsOf(named)) : idsFor(input.name);
    const choices = isListType(getNullableType(input.type)) ? items.map((item) => [item]) : items;
    return isRequired(input) || isRecord ? choices : [...choices, undefined];
  }
  const combinationsOf = (inputs) =>
    inputs.reduce(
      (partial, input) =>
        partial.flatMap((given) => choicesOf(input).map((value) => ({ ...given, [input.name]: value }))),
      [{}],
    );
  return combinationsOf(args).map((variables) => {
    const given = args.filter((arg) => variables[arg.name] !== undefined);
    const query = operationOf(schema, kind, field, given);
    return { query, variables };
  });
}
