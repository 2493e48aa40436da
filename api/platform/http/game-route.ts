import { existsSync } from 'node:fs';
import sirv from 'sirv';
import { type Route, sendNotFound } from './reply.ts';

export const CACHE_FOR_EVER = 'public, max-age=31536000, immutable';

/** Serves the built game. Any path with no extension is one of its screens. */
export function gameRoute(gameDir: string): Route {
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
    // Every file is wanted whole, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    serve(request, response, () => sendNotFound(response));
  };
}
