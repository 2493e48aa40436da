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
};

const fieldsOf = (type) => Object.values(type?.getFields?.() ?? {});
const isRequired = ({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined;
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

/** A valid operation for each root field, written from the schema alone. */
export const rootOperations = (schema) =>
  ['query', 'mutation'].flatMap((kind) =>
    fieldsOf(schema.getRootType(kind)).map(({ name, args, type }) => {
      const required = args.filter(isRequired);
      const list = (write) => (required.length > 0 ? `(${required.map(write).join(', ')})` : '');
      const call = `${name}${list((arg) => `${arg.name}: $${arg.name}`)} ${selectionOf(schema, getNamedType(type))}`;
      return {
        name,
        type: getNamedType(type),
        query: `${kind}${list((arg) => `$${arg.name}: ${arg.type}`)} { ${call} }`,
        variables: valuesOf(required),
      };
    }),
  );

/** Every `Type.field` that a query could reach from these types. */
export function reachableFields(schema, types) {
  const seen = new Set(types);
  for (const type of seen) {
    if (isAbstractType(type)) for (const member of schema.getPossibleTypes(type)) seen.add(member);
    for (const field of fieldsOf(type)) seen.add(getNamedType(field.type));
  }
  return [...seen].flatMap((type) => fieldsOf(type).map(({ name }) => `${type}.${name}`));
}
