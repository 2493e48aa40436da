import { decodeHTMLStrict } from 'entities';
import { Parser } from 'htmlparser2';
import { escapeText, type FormatTag } from '../../../rules/questions/formatting.ts';

export interface ImageLink {
  /** A data: URI, a name or an address. */
  source: string;
  alt: string;
}

/** What a field shows or plays, other than words and pictures. */
export interface MediaLink {
  /** OTHER is a video, a frame, a drawing or an equation that could not be read. */
  kind: 'SOUND' | 'OTHER';
  /** The same thing in each of its formats, each as in `ImageLink`. */
  sources: string[];
  transcript?: string;
}

/** One field of a file, before it is known whether its question needs formatting. */
export interface RichText {
  /** Formatted text, with its line breaks as \n. */
  markup: string;
  images: ImageLink[];
  media: MediaLink[];
}

const FORMATS = new Map<string, FormatTag>(
  Object.entries({
    em: 'em',
    i: 'em',
    u: 'em',
    ins: 'em',
    mark: 'em',
    strong: 'strong',
    b: 'strong',
    sub: 'sub',
    sup: 'sup',
    code: 'code',
    tt: 'code',
    kbd: 'code',
    samp: 'code',
    pre: 'code',
  } as const),
);
const BLOCKS =
  'p|div|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|blockquote|pre|hr|figure|figcaption|section|center|caption';
const HIDDEN = 'script|style|head|title|iframe|object|video|audio|svg|xml';
const OTHERS =
  'br|img|a|span|font|td|th|tbody|thead|tfoot|col|colgroup|small|big|s|strike|del|' +
  'abbr|cite|q|var|label|html|body|meta|link|source|track|wbr|nolink|[ovw]:\\w+';
const NAMES = [...FORMATS.keys(), BLOCKS, HIDDEN, OTHERS].join('|');
const IS_BLOCK = new RegExp(`^(${BLOCKS})$`);
const IS_HIDDEN = new RegExp(`^(${HIDDEN})$`);
// A tag has a known name and, if anything follows, a value: `a<b and c>d` is arithmetic.
const STRAY_BRACKET = new RegExp(`<(?!!--|/?(?:${NAMES})(?:\\s*/?>|\\s[^<>=]{1,200}=))`, 'gi');
const CLOSING_TAG = new RegExp(`</(${NAMES})>`, 'i');
const LONE_TAG = /<img\s[^<>]{0,500}src\s*=|[^\s"'“«(]<br\s*\/?>|<br\s*\/?>[^\s"'”»?.,)]/i;
const MAX_TAGS = 5_000;

/** Text in which nothing has a special meaning. */
export const fromPlain = (text: string): RichText => ({ markup: escapeText(text), images: [], media: [] });

function convert(html: string, keepsLines: boolean): RichText {
  const parts: string[] = [];
  const images: ImageLink[] = [];
  const media: MediaLink[] = [];
  const open = { hidden: 0, pre: 0 };
  let endsLine = true;
  let endsSpace = true;
  const write = (text: string): void => {
    if (!text) return;
    parts.push(escapeText(text));
    endsLine = text.endsWith('\n');
    endsSpace = endsLine || text.endsWith(' ');
  };
  const cross = (name: string, step: 1 | -1): void => {
    if (IS_HIDDEN.test(name)) open.hidden += step;
    if (name === 'pre') open.pre += step;
    if (open.hidden > 0) return;
    if (step < 0 && FORMATS.has(name)) parts.push(`</${FORMATS.get(name)}>`);
    if (IS_BLOCK.test(name) && !endsLine) write('\n');
    if (step > 0 && FORMATS.has(name)) parts.push(`<${FORMATS.get(name)}>`);
  };
  new Parser({
    onopentag(name, { src, alt = '' }): void {
      cross(name, 1);
      if (/^(audio|video|iframe|object)$/.test(name))
        media.push({ kind: name === 'audio' ? 'SOUND' : 'OTHER', sources: src ? [src] : [] });
      if (name === 'source' && src) media.at(-1)?.sources.push(src);
      if (name === 'br') write('\n');
      if (name === 'li') write('• ');
      if ((name === 'td' || name === 'th') && !endsLine) write(endsSpace ? '| ' : ' | ');
      if (name === 'img' && src?.trim()) images.push({ source: src.trim(), alt });
    },
    onclosetag: (name): void => cross(name, -1),
    ontext(text): void {
      if (open.hidden > 0) return;
      if (keepsLines || open.pre > 0) return write(text);
      const spaced = text.replace(/[ \t\r\n]+/g, ' ');
      // Non-breaking spaces are not merged, since they indent code.
      const isRedundant = endsSpace && spaced.startsWith(' ');
      write(spaced.slice(isRedundant ? 1 : 0).replaceAll('\u00a0', ' '));
    },
  }).end(html.replace(STRAY_BRACKET, '&lt;'));
  const lines = parts
    .join('')
    .replace(/<(\w+)>(\s*)<\/\1>/g, '$2')
    .split('\n');
  return {
    markup: lines
      .map((line) => line.trimEnd())
      .join('\n')
      .replace(/\n{3,}/g, '\n\n'),
    images,
    media,
  };
}

// The parser's time grows with the square of the nesting. Left as it is, such a text is refused for its length.
const convertIfSane = (html: string, keepsLines: boolean): RichText =>
  html.split('<', MAX_TAGS).length < MAX_TAGS ? convert(html, keepsLines) : fromPlain(html);

/** A field that its file declares to be HTML. */
export const fromHtml = (html: string): RichText => convertIfSane(html, false);

/** Whether tags are being used, and not just talked about as in "What does <p> mean?". */
function usesHtml(text: string): boolean {
  const closed = CLOSING_TAG.exec(text);
  if (!closed) return LONE_TAG.test(text);
  return new RegExp(`<${closed[1]}[\\s>]`, 'i').test(text.slice(0, closed.index));
}

/** A field that a person typed: entities are decoded, line breaks kept, and HTML read only if it plainly is HTML. */
export function fromTyped(text: string): RichText {
  const converted = usesHtml(text) ? convertIfSane(text, true) : null;
  const showsSomething = converted && (converted.markup.trim() || converted.images.length > 0);
  return showsSomething ? converted : fromPlain(decodeHTMLStrict(text));
}
