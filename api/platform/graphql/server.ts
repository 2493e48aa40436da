import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import type { Monitor } from '../monitoring/monitor.ts';
import { monitorOperations } from '../monitoring/operations.ts';
import { MAX_TOKENS } from '../limits/operations.ts';
import { compiledTurns } from './compiled-turns.ts';
import type { Context } from './context.ts';
import { formatError } from './format-error.ts';

export async function startApollo(
  schema: GraphQLSchema,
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
      compiledTurns(schema),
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
