import { ApolloServer, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { type GraphQLSchema, OperationTypeNode } from 'graphql';
import type { Logger } from 'pino';
import { invalid } from '../errors.ts';
import type { Monitor } from '../monitoring/monitor.ts';
import { monitorOperations } from '../monitoring/operations.ts';
import { MAX_TOKENS } from '../limits/operations.ts';
import { compiledTurns } from './compiled-turns.ts';
import type { Compiler } from './compiler.ts';
import type { Context } from './context.ts';
import { formatError } from './format-error.ts';

/** Apollo would run one as a query, with nothing to show. */
function refuseSubscriptions(): ApolloServerPlugin<Context> {
  const listener = Promise.resolve<GraphQLRequestListener<Context>>({
    didResolveOperation({ operation, response }) {
      if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) return Promise.resolve();
      response.http.status = 400;
      return Promise.reject(invalid('query', 'Send a subscription with Accept: text/event-stream.'));
    },
  });
  return { requestDidStart: () => listener };
}

export async function startApollo(
  schema: GraphQLSchema,
  compiler: Compiler,
  log: Logger,
  monitor: Monitor,
): Promise<ApolloServer<Context>> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: MAX_TOKENS },
    formatError,
    plugins: [
      refuseSubscriptions(),
      compiledTurns(schema, compiler),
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
