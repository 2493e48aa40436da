import { ApolloServer, type ApolloServerOptionsWithGateway } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { GraphQLFormattedError, GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import type { Monitor } from '../monitoring/monitor.ts';
import { monitorOperations } from '../monitoring/operations.ts';
import { MAX_TOKENS } from '../limits/operations.ts';
import type { Context } from './context.ts';
import { executorFor } from './executor.ts';

function formatError(formatted: GraphQLFormattedError): GraphQLFormattedError {
  const { code, field } = formatted.extensions ?? {};
  // monitorOperations logs these, since only a plugin knows their request.
  if (code === 'INTERNAL_SERVER_ERROR')
    return { message: 'Something went wrong on the server.', path: formatted.path, extensions: { code } };
  if (code !== 'BAD_USER_INPUT' || field) return formatted;
  // GraphQL names a variable of the wrong type only in its message.
  const variable = /^Variable "\$(\w+)"/.exec(formatted.message)?.[1];
  return { ...formatted, extensions: { code, reason: 'INVALID_VALUE', field: variable } };
}

/** A gateway is Apollo's one way to take another executor and keep the rest of its pipeline. */
const executing = (schema: GraphQLSchema): ApolloServerOptionsWithGateway<Context>['gateway'] => ({
  onSchemaLoadOrUpdate(use) {
    use({ apiSchema: schema, coreSupergraphSdl: '' });
    return () => undefined;
  },
  load: () => Promise.resolve({ executor: executorFor(schema) }),
  stop: () => Promise.resolve(),
});

export async function startApollo(
  schema: GraphQLSchema,
  log: Logger,
  monitor: Monitor,
): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    gateway: executing(schema),
    logger: log,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: MAX_TOKENS },
    formatError,
    plugins: [
      monitorOperations(monitor),
      // Nothing may reach for the internet.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginCacheControlDisabled(),
    ],
  });
  await apollo.start();
  return apollo;
}
