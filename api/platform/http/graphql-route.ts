import { type ApolloServer, HeaderMap } from '@apollo/server';
import readBody from 'raw-body';
import type { Context } from '../graphql/context.ts';
import { type Route, sendError } from './reply.ts';

const MAX_BODY_BYTES = 100_000;
/** Room for a file of 50 MB in base64, and for the operation around it. */
const MAX_UPLOAD_BODY_BYTES = 72 * 2 ** 20;

export function graphqlRoute(
  apollo: ApolloServer<Context>,
  contextFor: (...request: Parameters<Route>) => Promise<Context>,
): Route {
  return async (request, response, trace) => {
    if (request.method !== 'POST') {
      response.setHeader('allow', 'POST');
      return sendError(response, 405, 'BAD_REQUEST', 'Send GraphQL operations with POST.');
    }
    // The caller is known before the body is read, so only a teacher or an admin can make the server hold a large one.
    const context = await contextFor(request, response, trace);
    const limit = context.caller && context.caller.role !== 'PLAYER' ? MAX_UPLOAD_BODY_BYTES : MAX_BODY_BYTES;
    let body: unknown;
    try {
      const length = request.headers['content-length'];
      body = JSON.parse(await readBody(request, { length, limit, encoding: 'utf-8' }));
    } catch (error) {
      request.resume();
      return (error as { status?: number }).status === 413
        ? sendError(response, 413, 'BAD_REQUEST', `A request has at most ${limit} bytes.`)
        : sendError(response, 400, 'BAD_REQUEST', 'The body is not JSON.');
    }
    const headers = new HeaderMap(
      Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
    );
    const reply = await apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method: 'POST', headers, search: '', body },
      context: () => Promise.resolve(context),
    });
    response.writeHead(reply.status ?? 200, {
      ...Object.fromEntries(reply.headers),
      'cache-control': 'no-store',
    });
    response.end(reply.body.kind === 'complete' ? reply.body.string : '');
  };
}
