import helmet from 'helmet';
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

export const securityHeaders: Middleware = (request, response, next) =>
  (/^\/playground(\/|\.html)?$/.test(pathOf(request)) ? forPlayground : forGame)(request, response, next);
