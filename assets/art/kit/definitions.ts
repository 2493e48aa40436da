import { createHash } from 'node:crypto';

/** A gradient, mask, clip or silhouette. Its markup travels inside the drawing that uses it. */
export interface Definition {
  id: string;
  markup: string;
}

const DEFINITION = /<defs>(<\w+ id="(\w+)".*?)<\/defs>/g;

/** Names a definition after its content, so that equal drawings are equal strings. */
export function define(tag: string, content: string, attributes = ''): Definition {
  const id =
    'd' +
    createHash('sha1')
      .update(tag + attributes + content)
      .digest('hex')
      .slice(0, 10);
  return { id, markup: `<defs><${tag} id="${id}" ${attributes}>${content}</${tag}></defs>` };
}

export const withoutDefinitions = (drawing: string): string => drawing.replace(DEFINITION, '');

/** Every definition in a drawing, once, by id. */
export const definitionsIn = (drawing: string): Map<string, string> =>
  new Map([...drawing.matchAll(DEFINITION)].map(([, markup = '', id = '']) => [id, markup]));

/** A rectangle in drawing units. */
export type ViewBox = readonly [left: number, top: number, width: number, height: number];

/** A complete SVG file showing `view`, with each definition written once. */
export function svgDocument(view: ViewBox, drawing: string): string {
  const definitions = [...definitionsIn(drawing).values()].join('');
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${view.join(' ')}" ` +
    `stroke-linejoin="round" stroke-linecap="round">` +
    `${definitions && `<defs>${definitions}</defs>`}${withoutDefinitions(drawing)}</svg>`
  );
}
