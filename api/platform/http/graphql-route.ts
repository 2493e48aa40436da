import { type ApolloServer, HeaderMap } from '@apollo/server';
import { endWithAttachments } from '../graphql/attachments.ts';
import type { Context } from '../graphql/context.ts';
import type { Admit } from '../limits/admission.ts';
import type { Subscriptions } from '../push/subscriptions.ts';
import { type Route, sendError } from './reply.ts';

export function graphqlRoute(
  apollo: ApolloServer<Context>,
  subscriptions: Subscriptions,
  admit: Admit,
  contextFor: (...request: Parameters<Route>) => Promise<Context>,
): Route {
  return async (request, response, trace) => {
    if (request.method !== 'POST') {
      response.setHeader('allow', 'POST');
      return sendError(response, 405, 'BAD_REQUEST', 'Send GraphQL operations with POST.');
    }
    const context = await contextFor(request, response, trace);
    const headers = new HeaderMap(
      Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
    );
    const reply = await admit(request, response, context, async (body, bytes) => {
      if (subscriptions.isAskedFor(request, body))
        return subscriptions.start(request, response, context, body, bytes);
      return apollo.executeHTTPGraphQLRequest({
        httpGraphQLRequest: { method: 'POST', headers, search: '', body },
        context: () => Promise.resolve(context),
      });
    }).finally(() => context.outbox.send());
    if (!reply) return;
    response.statusCode = reply.status ?? 200;
    response.setHeaders(reply.headers).setHeader('cache-control', 'no-store');
    await endWithAttachments(response, trace, reply.body.kind === 'complete' ? reply.body.string : '');
  };
}
