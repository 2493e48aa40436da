import { decodeHTMLStrict } from 'entities';
import type { Media } from './reading.ts';

/** Plain text in which whatever looks like an entity survives being decoded. */
export const guardEntities = (text: string): string =>
  text.replace(/&#?\w+;/g, (entity) =>
    decodeHTMLStrict(entity) === entity ? entity : `&amp;${entity.slice(1)}`,
  );

export function imageType({ bytes }: Media): { extension: string; mimeType: string } {
  const start = bytes.toString('latin1', 0, 12);
  const extension = start.startsWith('\xff\xd8') ? 'jpeg' : /PNG|GIF|WEBP/.exec(start)?.[0].toLowerCase();
  return { extension: extension ?? 'svg', mimeType: `image/${extension ?? 'svg+xml'}` };
}

export const dataUriOf = (image: Media): string =>
  `data:${imageType(image).mimeType};base64,${image.bytes.toString('base64')}`;
