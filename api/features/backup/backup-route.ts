import { randomUUID } from 'node:crypto';
import { open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Player } from '../../generated/schema.ts';
import { Failure } from '../../platform/errors.ts';
import { type Route, sendError, sendJson } from '../../platform/http/reply.ts';
import type { Services } from '../../platform/services.ts';
import { EXTENSION, stampOf } from './format.ts';
import { writeLiveBackup } from './live-backup.ts';
import { OWNER_ONLY } from './write-backup.ts';

export const BACKUP_PATH = '/backup';

/** `GET /backup` gives an admin a backup. It goes through a temporary file, so a slow download holds no connection. */
export function backupRoute(
  { db, clock }: Services,
  contextFor: (...asked: Parameters<Route>) => Promise<{ caller: Player | null }>,
): Route {
  // One is made at a time, so that impatient clicks cannot take the players' connections.
  let queue: Promise<unknown> = Promise.resolve();

  return async (request, response, trace) => {
    if (request.method !== 'GET') {
      response.setHeader('allow', 'GET');
      return sendError(response, 405, 'BAD_REQUEST', 'Ask for a backup with GET.');
    }
    const left = new AbortController();
    response.once('close', () => left.abort());
    const { caller } = await contextFor(request, response, trace);
    if (caller?.role !== 'ADMIN')
      return sendJson(response, caller ? 403 : 401, {
        errors: [new Failure(caller ? 'ADMIN_NEEDED' : 'SIGN_IN_NEEDED')],
      });

    const now = clock.now();
    const path = join(tmpdir(), `speed-mages-${randomUUID()}`);
    const file = await open(path, 'wx+', OWNER_ONLY);
    try {
      // Nameless from the start, so that not even a crash leaves pupils' data behind.
      await rm(path);
      const written = queue.then(() => {
        left.signal.throwIfAborted();
        return writeLiveBackup(db, file, { now, signal: left.signal });
      });
      queue = written.catch(() => undefined);
      await written;
      response.writeHead(200, {
        'content-type': 'application/octet-stream',
        'content-length': (await file.stat()).size,
        'content-disposition': `attachment; filename="speed-mages-${stampOf(now)}${EXTENSION}"`,
        'cache-control': 'no-store',
      });
      await pipeline(file.createReadStream({ start: 0 }), response);
    } catch (error) {
      if (!left.signal.aborted) throw error;
    } finally {
      await file.close();
    }
  };
}
