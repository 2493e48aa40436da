import type { Row } from '../grid.ts';
import { linkTo, type Archive } from './archive.ts';

/** The pictures placed on a worksheet, by the row of their top edge. A row keeps its first. */
export async function picturesOf(archive: Archive, sheetPath: string): Promise<Map<number, Row['picture']>> {
  const pictures = new Map<number, Row['picture']>();
  const path = linkTo(await archive.links(sheetPath), 'drawing');
  if (!path) return pictures;
  const links = await archive.links(path);
  let line = 0;
  let alt = '';
  await archive.visit(path, {
    open(name, { descr = '', embed = '' }) {
      if (name.endsWith('Anchor')) line = 0;
      if (name === 'cNvPr') alt = descr;
      const bytes = name === 'blip' && !pictures.has(line) && archive.bytes(links.get(embed)?.path ?? '');
      if (bytes) pictures.set(line, { bytes, alt });
    },
    close(name, text) {
      if (name === 'row') line ||= Number(text) + 1;
    },
  });
  return pictures;
}
