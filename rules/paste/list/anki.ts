// Anki's "Notes in plain text": a few lines that begin with #, and then one note a row.
import type { Line } from '../lines.ts';

export interface AnkiHeader {
  /** How many lines it takes. */
  length: number;
  separator: string | null;
  isHtml: boolean;
  /** The places of the columns that hold no field, such as the tags'. */
  otherColumns: number[];
  deck: string | null;
}

const DIRECTIVE =
  /^#(separator|html|tags|columns|deck|notetype|if matches|(?:tags|guid|deck|notetype) column):(.*)$/is;
const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);
const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }));
const MAX_CODE_POINT = 0x10ffff;

export function ankiHeaderOf(lines: Line[]): AnkiHeader | null {
  const values = new Map<string, string>();
  let length = 0;
  for (const { text } of lines) {
    const [, name, value = ''] = DIRECTIVE.exec(text.text) ?? [];
    if (!name) break;
    values.set(name.toLowerCase(), value.trim());
    length++;
  }
  if (length === 0) return null;
  const separator = values.get('separator');
  return {
    length,
    separator: SEPARATORS.get(separator?.toLowerCase() ?? '') ?? (separator || null),
    isHtml: values.get('html') === 'true',
    otherColumns: [...values].flatMap(([name, value]) => (name.endsWith(' column') ? Number(value) - 1 : [])),
    deck: values.get('deck')?.split('::').at(-1) || null,
  };
}

const MEDIA = /\[sound:([^[\]]{1,200})\]|<img\b[^<>]{0,200}?src=["']?([^"'<> ]{1,200})[^<>]{0,500}>/gi;

/** The name of the first sound or picture in a field. */
export function mediaIn(field: string): string | null {
  const [found] = /\[sound:|<img/i.test(field) ? field.matchAll(MEDIA) : [];
  return found?.[1] ?? found?.[2] ?? null;
}

export const clozeIn = (field: string): string | null => /\{\{c\d+::/.exec(field)?.[0] ?? null;

function decoded(entity: string, name: string): string {
  const code = name.startsWith('#') ? Number(name.replace(/^#x/i, '0x').replace('#', '')) : NaN;
  return code > 0 && code <= MAX_CODE_POINT ? String.fromCodePoint(code) : (ENTITIES.get(name) ?? entity);
}

/** A field's words, without its media. Its lines become alternatives or clauses. */
export function wordsOfField(field: string, isHtml: boolean): string {
  const words = field.replace(MEDIA, '');
  if (!isHtml) return words.trim();
  return words
    .split(/<\/?(?:br|div|p|li)\b[^<>]{0,500}>/i)
    .map((part) =>
      part
        .replace(/<\/?[a-z][^<>]{0,500}>/gi, '')
        .replace(/&(#?\w{1,8});/g, decoded)
        .trim(),
    )
    .filter(Boolean)
    .join('; ');
}
