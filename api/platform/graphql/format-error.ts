import type { GraphQLFormattedError } from 'graphql';

export function formatError(formatted: GraphQLFormattedError): GraphQLFormattedError {
  const { code = 'INTERNAL_SERVER_ERROR', field } = formatted.extensions ?? {};
  // GraphQL ends a long list of bad values with this, and gives it no code.
  if (formatted.message.startsWith('Too many errors processing variables'))
    return { ...formatted, extensions: { code: 'BAD_USER_INPUT', reason: 'INVALID_VALUE' } };
  // monitorOperations logs these, since only a plugin knows their request.
  if (code === 'INTERNAL_SERVER_ERROR')
    return { message: 'Something went wrong on the server.', path: formatted.path, extensions: { code } };
  if (code !== 'BAD_USER_INPUT' || field) return formatted;
  // GraphQL names a variable of the wrong type only in its message.
  const variable = /^Variable "\$(\w+)"/.exec(formatted.message)?.[1];
  return { ...formatted, extensions: { code, reason: 'INVALID_VALUE', field: variable } };
}
