import { ElementType, parseDocument } from 'htmlparser2';
import { escapeText, type FormatTag } from '../../../../../rules/questions/formatting.ts';

type Markup = ReturnType<typeof parseDocument>['children'][number];

/** Word writes tags, and Google Docs styles. */
const FORMATS: [FormatTag, names: string[], style?: RegExp][] = [
  ['strong', ['b', 'strong'], /font-weight:\s*(bold|[6-9]00)/],
  ['em', ['i', 'em'], /font-style:\s*italic/],
  ['u', ['u']],
  ['s', ['s', 'del', 'strike']],
  ['sup', ['sup'], /vertical-align:\s*super/],
  ['sub', ['sub'], /vertical-align:\s*sub/],
  ['code', ['code']],
];
const BLOCK = /^(p|div|li|tr|h[1-6])$/;

function cleaned(markup: Markup): string {
  if (markup.type === ElementType.Text) return escapeText(markup.data.replace(/[\r\n\t]+/g, ' '));
  if (markup.type !== ElementType.Tag || markup.name === 'head') return '';
  const { name, attribs, children } = markup;
  const { style = '', 'data-nested': nested } = attribs;
  if (name === 'br') return '<br>';
  if (nested) return `<span data-nested="${escapeText(nested).replaceAll('"', '&quot;')}"></span>`;
  // KaTeX and Wikipedia carry a formula's TeX beside its drawing.
  if (/\bkatex-html\b/.test(attribs.class ?? '')) return '';
  const tex = name === 'semantics' && children.find(isTex);
  if (tex) return `\\(${cleaned(tex)}\\)`;
  let inside = children.map(cleaned).join('');
  for (const [tag, names, styled] of FORMATS) {
    // Google Docs wraps all that is copied in a <b> that is not bold.
    const isUndone = tag === 'strong' && /font-weight:\s*normal/.test(style);
    if (!isUndone && (names.includes(name) || styled?.test(style))) inside = `<${tag}>${inside}</${tag}>`;
  }
  if (name === 'td' || name === 'th') return `${inside} `;
  return BLOCK.test(name) && !inside.trimEnd().endsWith('<br>') ? `${inside}<br>` : inside;
}

const isTex = (markup: Markup): boolean =>
  markup.type === ElementType.Tag && markup.attribs.encoding === 'application/x-tex';

/** What was copied elsewhere, with only the formatting that a question can have. Each paragraph is a line. */
export const cleanHtml = (html: string): string =>
  parseDocument(html)
    .children.map(cleaned)
    .join('')
    .replace(/\s*<br>\s*/g, '<br>')
    .replace(/(<br>)+$/, '');
