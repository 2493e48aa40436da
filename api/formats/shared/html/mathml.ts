import { createRequire } from 'node:module';
import { decodeHTMLStrict } from 'entities';
import type * as Converter from 'mathml-to-latex';

// Few files hold MathML, and those that do are read without waiting.
const load = createRequire(import.meta.url);

const MAX_LENGTH = 50_000;
/** Sums in columns, long divisions and Content MathML, which the converter would run together on one line. */
const UNCONVERTED = /<(?:mstack|mlongdiv|apply|mglyph|merror)\b/;
const WIRIS_SIGNS: Record<string, string> = { '«': '<', '»': '>', '¨': '"', '§': '&', '`': "'" };

/** Where the converter writes what is not TeX, or shows as something else. */
const REPAIRS: [RegExp, string][] = [
  [/\\(left|right)(?=\s|$|\}|\\(?:begin|right|left)\b)/g, '\\$1.'],
  [/\\euro\b/g, '\\text{€}'],
  [/(?<=\d) \\circ\b/g, '^{\\circ}'],
  [/(?<=\d) ?, ?(?=\d)/g, '{,}'],
  [/(?<=\d) (?=\d)/g, '\\,'],
  [/\}_\\text\{/g, '\\_'],
  [/(?<![\\\w{])(sin|cos|tan|log|ln|lim)\b/g, '\\$1'],
  [/\\overset\{\\rightarrow\}/g, '\\overrightarrow'],
  [/\\overbrace(?=\{[\d ]+\}(?!\^))/g, '\\overgroup'],
];

/** WIRIS, Moodle's usual equation editor, hides its MathML from HTML's filters behind other signs. */
export const fromWiris = (hidden: string): string =>
  hidden.replace(/[«»¨§`]/g, (sign) => WIRIS_SIGNS[sign] ?? sign);

/** XML knows five entities, and MathML's authors write all of HTML's. */
const asXml = (mathml: string): string =>
  mathml
    .replace(/(<\/?)\w+:/g, '$1')
    .replace(/&(?!(?:lt|gt|amp|quot|apos);)\w+;/g, (entity) => decodeHTMLStrict(entity));

/** Null when it cannot be shown as its author saw it. */
export function texOfMathml(mathml: string): string | null {
  if (mathml.length > MAX_LENGTH) return null;
  const xml = asXml(mathml);
  if (UNCONVERTED.test(xml) || !/<\/math>\s*$/i.test(xml)) return null;
  const { MathMLToLaTeX } = load('mathml-to-latex') as typeof Converter;
  try {
    return REPAIRS.reduce((tex, [fault, repair]) => tex.replace(fault, repair), MathMLToLaTeX.convert(xml));
  } catch {
    return null;
  }
}
