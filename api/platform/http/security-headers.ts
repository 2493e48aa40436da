import type { IncomingMessage, ServerResponse } from 'node:http';
import helmet from 'helmet';
import { originOf } from './origin.ts';
import { pathOf } from './reply.ts';

type Middleware = ReturnType<typeof helmet>;

// A classroom runs on plain HTTP, so nothing here may demand TLS.
const headersWith = (directives: Record<string, string[]>): Middleware =>
  helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': ["'self'"],
        'img-src': ["'self'", 'data:', 'blob:'],
        // A preview plays the sounds of a file that is not saved yet.
        'media-src': ["'self'", 'data:'],
        'object-src': ["'none'"],
        'base-uri': ["'none'"],
        'form-action': ["'self'"],
        'frame-ancestors': ["'self'"],
        ...directives,
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

const forGame = headersWith({});
// GraphiQL's editor writes its own styles, and its fonts are inside its style sheet.
const forPlayground = headersWith({
  'style-src': ["'self'", "'unsafe-inline'"],
  'font-src': ["'self'", 'data:'],
});

// Half a year. Not for subdomains, which a school may serve without TLS, nor on our own TLS, beside the pupils' HTTP.
const ONLY_OVER_TLS = new Map([
  ['strict-transport-security', 'max-age=15552000'],
  ['cross-origin-opener-policy', 'same-origin'],
]);

export function securityHeaders(
  request: IncomingMessage,
  response: ServerResponse,
  trustProxy: boolean,
  next: () => void,
): void {
  if (trustProxy && originOf(request, trustProxy).tls === 'proxy') response.setHeaders(ONLY_OVER_TLS);
  (/^\/playground(\/|\.html)?$/.test(pathOf(request)) ? forPlayground : forGame)(request, response, next);
}
