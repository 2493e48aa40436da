import type { DataSource } from 'typeorm';
import { ImageRow } from '../../entities/image.ts';
import { CACHE_FOR_EVER } from '../../platform/http/game-route.ts';
import { pathOf, type Route, sendNotFound } from '../../platform/http/reply.ts';

export const IMAGES_PATH = '/images/';

export const imageUrl = (id: string): string => `${IMAGES_PATH}${id}.webp`;

export const imageRoute =
  (db: DataSource): Route =>
  async (request, response) => {
    const id = /^([0-9a-f]{64})\.webp$/.exec(pathOf(request).slice(IMAGES_PATH.length))?.[1];
    const image = id && (await db.manager.findOneBy(ImageRow, { id }));
    if (!image) return sendNotFound(response);
    response.writeHead(200, { 'content-type': 'image/webp', 'cache-control': CACHE_FOR_EVER });
    response.end(image.webp);
  };
