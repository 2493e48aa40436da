import type { IncomingMessage } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { LRUCache } from 'lru-cache';
import parseRange from 'range-parser';
import type { DataSource } from 'typeorm';
import { SOUND_TYPES } from '../../../../rules/questions/sound.ts';
import { CACHE_FOR_EVER } from '../../../platform/http/game-route.ts';
import { pathOf, type Route, sendError, sendNotFound } from '../../../platform/http/reply.ts';
import type { InTurn } from '../../../platform/limits/plain-routes.ts';
import { Refusal } from '../../../platform/limits/refusal.ts';
import { findSound, PART_BYTES, readPart } from './stored-sounds.ts';

export const SOUNDS_PATH = '/sounds/';

export const soundUrl = (id: string): string => `${SOUNDS_PATH}${id}`;

/** A class starts the same sound together, and the database is then asked for each part once. */
const KEPT = { max: 64, ttl: 60_000, ttlAutopurge: true };

interface Range {
  start: number;
  end: number;
}

/** Null stands for the whole file, which is also the answer to several ranges, or to one that cannot be read. */
function rangeOf({ headers: { range = '' } }: IncomingMessage, size: number): Range | 'OUTSIDE' | null {
  const suffix = Number(/^bytes=-(\d+)$/.exec(range)?.[1]);
  if (suffix > size) return { start: 0, end: size - 1 };
  const ranges = range.startsWith('bytes=') ? parseRange(size, range, { combine: true }) : -2;
  if (ranges === -1) return 'OUTSIDE';
  return ranges !== -2 && ranges.length === 1 ? (ranges[0] as Range) : null;
}

/** Each part waits for a turn of its own, so a slow listener holds no place, and only a part or two of memory. */
export function soundRoute({ manager }: DataSource, inTurn: InTurn): Route {
  const kept = new LRUCache<string, Promise<Buffer>>(KEPT);

  function partOf(id: string, number: number): Promise<Buffer> {
    const key = `${id} ${number}`;
    const known = kept.get(key);
    if (known) return known;
    const part = readPart(manager, id, number);
    kept.set(key, part);
    part.catch(() => kept.delete(key));
    return part;
  }

  return async (request, response) => {
    const id = pathOf(request).slice(SOUNDS_PATH.length);
    const sound = await inTurn(request, response, () => findSound(manager, id));
    if (!sound) return sendNotFound(response);
    const range = rangeOf(request, sound.size);
    if (range === 'OUTSIDE') {
      response.setHeader('content-range', `bytes */${sound.size}`);
      return sendError(response, 416, 'BAD_REQUEST', 'The range is outside the sound.');
    }
    // Browsers keep a part of a file only if it has a strong tag.
    const lasting = { etag: `"${id}"`, 'cache-control': CACHE_FOR_EVER, 'accept-ranges': 'bytes' };
    if (request.headers['if-none-match']?.includes(id)) return void response.writeHead(304, lasting).end();
    const { start, end } = range ?? { start: 0, end: sound.size - 1 };
    response.writeHead(range ? 206 : 200, {
      ...lasting,
      'content-type': SOUND_TYPES[sound.format],
      'content-length': end - start + 1,
      ...(range && { 'content-range': `bytes ${start}-${end}/${sound.size}` }),
    });
    if (request.method === 'HEAD') return void response.end();

    async function* asked(): AsyncGenerator<Buffer> {
      for (let from = start - (start % PART_BYTES); from <= end; from += PART_BYTES) {
        const part = await inTurn(request, response, () => partOf(id, from / PART_BYTES));
        yield part.subarray(Math.max(start - from, 0), end - from + 1);
      }
    }
    await pipeline(asked, response).catch((error: NodeJS.ErrnoException) => {
      // Players hang up all the time: at each seek, and once they have enough.
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE' && !(error instanceof Refusal)) throw error;
    });
  };
}
