import { decodeHTMLStrict } from 'entities';
import { escapeText } from '../../../rules/questions/formatting.ts';
import { withStandardMaths } from '../../../rules/questions/maths.ts';
import { Conversion, TAG_NAMES } from './html/convert.ts';
import type { ImageLink, MediaLink } from './html/media.ts';
import { inOneLanguage } from './multilang.ts';

export type { ImageLink, MediaLink };

/** One field of a file, before it is known whether its question needs formatting. */
export interface RichText {
  /** Formatted text, with its line breaks as \n. */
  markup: string;
  images: ImageLink[];
  media: MediaLink[];
}

const CLOSING_TAG = new RegExp(`</(${TAG_NAMES})>`, 'i');
const LONE_TAG =
  /<(?:img|audio|video|embed|iframe)\s[^<>]{0,500}src\s*=|[^\s"'“«(]<br\s*\/?>|<br\s*\/?>[^\s"'”»?.,)]|(?:«|&laquo;)math\b|<\/\w+:math>/i;
const TEX_CODE = /\[tex\]((?:(?!\[tex\]).){1,1000}?)\[\/tex\]/gis;
const MAX_TAGS = 5_000;
/** Far past what any field may hold. */
const MAX_MATHS_SEARCH = 100_000;

/** Text in which nothing has a special meaning. */
export const fromPlain = (text: string): RichText => ({ markup: escapeText(text), images: [], media: [] });

const withMaths = (field: RichText): RichText =>
  field.markup.length > MAX_MATHS_SEARCH
    ? field
    : { ...field, markup: withStandardMaths(field.markup.replace(TEX_CODE, '\\($1\\)'), true) };

function convert(html: string, space: 'MERGED' | 'TYPED'): RichText {
  // The parser's time grows with the square of the nesting. Left as it is, such a text is refused for its length.
  if (html.split(/[<«]/, MAX_TAGS).length >= MAX_TAGS) return fromPlain(html);
  const conversion = new Conversion(html, space);
  return { markup: conversion.markup(), images: conversion.images, media: conversion.media };
}

/** A field that its file declares to be HTML. */
export const fromHtml = (html: string): RichText => withMaths(convert(inOneLanguage(html), 'MERGED'));

/** Whether tags are being used, and not just talked about as in "What does <p> mean?". */
function usesHtml(text: string): boolean {
  const closed = CLOSING_TAG.exec(text);
  const isOpened = closed && new RegExp(`<${closed[1]}[\\s>]`, 'i').test(text.slice(0, closed.index));
  return isOpened ?? LONE_TAG.test(text);
}

/** A field that a person typed: entities are decoded, line breaks kept, and HTML read only if it plainly is HTML. */
export function fromTyped(typed: string): RichText {
  const text = inOneLanguage(typed);
  const converted = usesHtml(text) ? convert(text, 'TYPED') : null;
  // An empty <video></video> is an option in a question about HTML.
  const plays = converted?.media.some(({ sources }) => !sources[0]?.startsWith('<'));
  const showsSomething = converted && (converted.markup.trim() || converted.images.length > 0 || plays);
  return withMaths(showsSomething ? converted : fromPlain(decodeHTMLStrict(text)));
}
