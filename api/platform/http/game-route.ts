import { existsSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import sirv from 'sirv';
import type { Entropy } from '../services.ts';
import { deviceCookie, loginCookie, newDevice } from './cookies.ts';
import { isPrivateLine, originOf } from './origin.ts';
import { pathOf, type Route, sendNotFound } from './reply.ts';
import { type Site, withProtocol } from './site.ts';

export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';

/** Where a staff page is, if it was asked for on a line that others can listen to. A proxy has its own HTTPS. */
function secureAddressOf(request: IncomingMessage): string | null {
  const isForStaff = /^\/(admin|playground)(\/|$)/.test(pathOf(request));
  const { host, 'x-forwarded-for': proxied } = request.headers;
  const url = isForStaff && !proxied && !isPrivateLine(request) && URL.parse(`http://${host}${request.url}`);
  return url ? withProtocol(url, 'https:') : null;
}

/** Serves the built game. Any path with no extension is one of its screens. */
export function gameRoute(
  { gameDir, trustProxy, servesHttps }: Site & { gameDir: string },
  entropy: Entropy,
): Route {
  // In development, Vite serves the game.
  if (!existsSync(gameDir)) return (_request, response) => sendNotFound(response);
  const serve = sirv(gameDir, {
    single: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders: (response, path) =>
      void response.setHeader('cache-control', path.startsWith('/assets/') ? CACHE_FOR_EVER : 'no-cache'),
  });
  return (request, response) => {
    const location = servesHttps && secureAddressOf(request);
    if (location) return void response.writeHead(307, { location }).end();
    // Every file is wanted whole, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    // With the page, so that a browser has its own place in the queues before anyone signs in.
    if (request.headers.accept?.includes('text/html')) {
      const origin = originOf(request, trustProxy);
      if (!loginCookie(request, response, origin).device)
        response.setHeader('set-cookie', deviceCookie(newDevice(entropy), origin));
    }
    // sirv lists the files once and ignores read errors, so one that a new build has removed would end the server.
    response.once('pipe', (file) => file.once('error', () => response.destroy()));
    serve(request, response, () => sendNotFound(response));
  };
}
