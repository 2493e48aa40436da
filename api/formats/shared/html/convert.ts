import { DomUtils, ElementType, parseDocument } from 'htmlparser2';
import { type Counting, ordinal } from '../ordinals.ts';
import { type Attributes, countingOf, type Css, cssReader, FORMATS, type Look, looksOf } from './looks.ts';
import { fromWiris, texOfMathml } from './mathml.ts';
import { type ImageLink, isAttachedPicture, isFiller, type MediaLink, mediaOf } from './media.ts';
import { Page } from './page.ts';

type Node = ReturnType<typeof parseDocument>['children'][number];
type Element = Extract<Node, { attribs: unknown }>;

/** What an element takes from those around it. */
interface Context {
  looks: Look[];
  /** As HTML merges it, as a person typed it, or to the last blank line. */
  space: 'MERGED' | 'TYPED' | 'EXACT';
  depth: number;
  list?: { counting: Counting | null; next: number; step: number; indent: string };
  /** For each column of the table, how many rows its last cell still covers. */
  spans?: number[];
  isInCell?: boolean;
}

const BLOCKS =
  'p|div|li|ul|ol|dl|dt|dd|tr|table|h[1-6]|blockquote|pre|hr|figure|figcaption|section|center|caption';
const HIDDEN = 'script|style|head|title|xml';
const OTHERS =
  'br|img|a|span|font|td|th|tbody|thead|tfoot|col|colgroup|small|big|abbr|cite|q|var|label|html|body|meta|link|' +
  'audio|video|iframe|object|embed|applet|canvas|param|source|track|wbr|nolink|tex|[ovw]:\\w+';
export const TAG_NAMES = [...FORMATS.keys(), BLOCKS, HIDDEN, OTHERS, 'math|svg'].join('|');
const IS_BLOCK = new RegExp(`^(${BLOCKS})$`);
const IS_HIDDEN = new RegExp(`^(${HIDDEN})$`);
const FLAGS = 'controls|autoplay|loop|muted|reversed|hidden|allowfullscreen|nowrap|border';
// A tag has a known name and, if anything follows, a value: `a<b and c>d` is arithmetic.
const STRAY_BRACKET = new RegExp(
  `<(?!!--|/?(?:${TAG_NAMES})(?:(?:\\s+(?:${FLAGS})){0,5}\\s*/?>|\\s[^<>=]{1,200}=))`,
  'gi',
);
/** Written in other languages than HTML, and so taken out whole before it is parsed. */
const FOREIGN = /<((?:\w{1,9}:)?math|svg)(?=[\s>])(?:(?!<\1[\s>])[^]){0,200000}?<\/\1>/gi;
const WIRIS = /(?:«|&laquo;)math\b(?:(?!(?:«|&laquo;)math\b)[^]){0,50000}?(?:«|&laquo;)\/math(?:»|&raquo;)/g;
const BROKEN_EQUATION = /«math\b|<math\s+xmlns|<m(?:row|frac|sup|sqrt)>/;
const MAX_DEPTH = 200;
const MAX_SPAN = 20;
const EQUATION = 'MathML';

const isElement = (node: Node): node is Element => 'attribs' in node;

const textIn = (element: Element): string => DomUtils.textContent(element).replace(/\s+/g, ' ').trim();

const wholeNumber = (written = ''): number | undefined =>
  /^-?\d{1,6}$/.test(written) ? +written : undefined;

const spanOf = (written?: string): number => Math.min(MAX_SPAN, Math.max(1, wholeNumber(written) ?? 1));

const childrenNamed = ({ children }: Element, ...names: string[]): Element[] =>
  children.filter(isElement).filter(({ name }) => names.includes(name));

/** Cuts one field's HTML down to formatted text, and lists its pictures and other media. */
export class Conversion {
  readonly images: ImageLink[] = [];
  readonly media: MediaLink[] = [];
  private readonly page = new Page();
  private readonly cssOf: (attributes: Attributes) => Css;
  private readonly foreign: string[] = [];

  constructor(html: string, space: 'MERGED' | 'TYPED') {
    this.cssOf = cssReader(html);
    const setAside = (name: string, source: string): string =>
      `<${name} aside="${this.foreign.push(source) - 1}"></${name}>`;
    const isInTag = (text: string, at: number): boolean =>
      /=\s*["']$/.test(text.slice(Math.max(0, at - 4), at));
    const prepared = html
      .replace(FOREIGN, (source, name: string, at: number, text: string) =>
        isInTag(text, at) ? source : setAside(/svg/i.test(name) ? 'svg' : 'math', source),
      )
      .replace(WIRIS, (source, at: number, text: string) =>
        isInTag(text, at) ? source : setAside('math', fromWiris(DomUtils.textContent(parseDocument(source)))),
      )
      .replace(STRAY_BRACKET, '&lt;');
    this.walk(parseDocument(prepared).children, { looks: [], space, depth: 0 });
  }

  markup(): string {
    return this.page.markup();
  }

  private walk(nodes: Node[], context: Context): void {
    for (const node of nodes) {
      if (node.type === ElementType.Text) this.text(node.data, context);
      else if (!isElement(node)) continue;
      else if (context.depth < MAX_DEPTH) this.element(node, context);
      else this.text(DomUtils.textContent(node), context);
    }
  }

  private text(text: string, { looks, space }: Context): void {
    if (!looks.includes('code') && BROKEN_EQUATION.test(text)) this.lose(EQUATION);
    if (space === 'EXACT')
      return this.page.write(looks.includes('code') ? text.replaceAll('\u00a0', ' ') : text, looks, true);
    const spaced = space === 'TYPED' ? text : text.replace(/[ \t\r\n]+/g, ' ');
    const isRedundant = space === 'MERGED' && this.page.endsSpace && spaced.startsWith(' ');
    this.page.write(spaced.slice(isRedundant ? 1 : 0), looks);
  }

  private lose(name: string): void {
    this.media.push({ kind: 'OTHER', sources: [name] });
  }

  private formula(tex: string | null, { looks }: Context): void {
    if (tex === null) this.lose(EQUATION);
    const written = tex === null ? '[…]' : tex.trim() && `\\(${tex.trim()}\\)`;
    this.page.write(
      written,
      looks.filter((look) => look !== 'code'),
    );
  }

  private element(element: Element, outer: Context): void {
    const { name, attribs } = element;
    const css = this.cssOf(attribs);
    if (this.embed(element, outer)) return;
    if (IS_HIDDEN.test(name) || css.display === 'none' || 'hidden' in attribs) return;
    const looks = looksOf(name, css, attribs, outer.looks);
    const isExact = looks.includes('code') || /^pre(-wrap)?$/.test(css['white-space'] ?? '');
    const context: Context = {
      ...outer,
      looks,
      space: isExact ? 'EXACT' : outer.space,
      depth: outer.depth + 1,
    };
    if (name === 'br')
      return outer.isInCell ? this.page.join(' / ') : this.page.write('\n', looks, context.space === 'EXACT');
    if (name === 'tr') return this.row(element, context);
    if (IS_BLOCK.test(name)) this.breakLine(outer, name === 'li');
    if (name === 'ol' || name === 'ul') context.list = listOf(element, css, outer);
    if (name === 'li') this.page.lead(itemLabel(attribs, css, outer));
    // A table inside a cell has rows of its own.
    if (name === 'table') Object.assign(context, { spans: [], isInCell: false });
    if (name === 'q') this.page.write('“', looks);
    this.walk(name === 'pre' ? withoutOuterBreaks(element.children) : element.children, context);
    if (name === 'q') this.page.write('”', looks);
    if (IS_BLOCK.test(name)) this.breakLine(outer, name === 'li');
  }

  private breakLine({ isInCell }: Context, isItem: boolean): void {
    if (isInCell && !isItem) this.page.join(' / ');
    else if (isItem || !this.page.isAtStart) this.page.endLine();
  }

  /** Every cell has its place, even an empty or a merged one, so that a value stays under its heading. */
  private row(row: Element, context: Context): void {
    const { spans = [] } = context;
    const cells = childrenNamed(row, 'td', 'th');
    if (cells.length === 0) return this.walk(row.children, context);
    this.page.endLine();
    let column = 0;
    const startCell = (rows: number): void => {
      if (column > 0) this.page.lead(' | ');
      spans[column++] = rows - 1;
    };
    for (const cell of cells) {
      for (let rows = spans[column]; rows; rows = spans[column]) startCell(rows);
      const rows = spanOf(cell.attribs.rowspan);
      startCell(rows);
      const hasCode = DomUtils.existsOne(({ name }) => name === 'pre', cell.children);
      this.element(cell, { ...context, isInCell: cells.length > 1 && !hasCode });
      for (let more = spanOf(cell.attribs.colspan); more > 1; more--) startCell(rows);
    }
    for (; column < spans.length; column++) spans[column] = Math.max(0, (spans[column] ?? 0) - 1);
    this.page.endLine();
  }

  /** Takes a picture, a formula or a player. False for an element whose contents are still to be read. */
  private embed(element: Element, context: Context): boolean {
    const { name } = element;
    const attributes: Attributes = element.attribs;
    const aside = this.foreign[Number(attributes.aside)];
    if (name === 'math') this.formula(aside ? texOfMathml(aside) : null, context);
    else if (name === 'tex' || attributes.type?.startsWith('math/tex'))
      this.formula(textIn(element), context);
    else if (name === 'svg')
      this.images.push({ source: `SVG ${this.images.length + 1}`, alt: '', bytes: svgFile(aside) });
    else if (name === 'img') this.image(attributes, context);
    else return this.player(element);
    return true;
  }

  private image(attributes: Attributes, context: Context): void {
    const { src = '', alt = '', class: classes = '', 'data-mathml': mathml } = attributes;
    const tex = mathml ? texOfMathml(fromWiris(mathml)) : /\btexrender\b/.test(classes) && alt;
    const isSpacer = attributes.width === '1' || attributes.height === '1';
    if (tex) this.formula(tex, context);
    else if (/\b(emoticon|emoji)\b/.test(classes)) this.page.write(alt, context.looks);
    else if (!isSpacer) this.images.push({ source: src.trim() || alt || '<img>', alt });
  }

  private player(element: Element): boolean {
    const { name, attribs, children } = element;
    const { href = '' } = attribs;
    if (name === 'a' && isAttachedPicture(href) && !DomUtils.existsOne((one) => one.name === 'img', children))
      this.images.push({ source: href, alt: '' });
    const link = mediaOf(name, attribs);
    if (!link) return false;
    const others = DomUtils.getElementsByTagName('source', children).flatMap((one) => one.attribs.src ?? []);
    const sources = [...link.sources, ...others];
    const words = textIn(element);
    const transcript = [name === 'a' ? '' : words, link.transcript].find((one) => one && !isFiller(one));
    this.media.push({ kind: link.kind, sources: sources.length > 0 ? sources : [`<${name}>`], transcript });
    return name !== 'a' || isFiller(words);
  }
}

/** Inside HTML a drawing need not name its namespace, and as a file it must. */
const svgFile = (svg = ''): Buffer =>
  Buffer.from(svg.replace(/^<svg(?![^>]*\sxmlns=)/i, '<svg xmlns="http://www.w3.org/2000/svg"'));

function withoutOuterBreaks(nodes: Node[]): Node[] {
  const [first, last] = [nodes[0], nodes.at(-1)];
  if (first?.type === ElementType.Text) first.data = first.data.replace(/^\r?\n/, '');
  if (last?.type === ElementType.Text) last.data = last.data.replace(/\r?\n$/, '');
  return nodes;
}

function listOf(list: Element, css: Css, { list: outer }: Context): Context['list'] {
  const isReversed = 'reversed' in list.attribs;
  return {
    counting: countingOf(list.attribs, css) ?? (list.name === 'ol' ? '1' : null),
    next: wholeNumber(list.attribs.start) ?? (isReversed ? childrenNamed(list, 'li').length : 1),
    step: isReversed ? -1 : 1,
    indent: outer ? `${outer.indent}  ` : '',
  };
}

function itemLabel(attributes: Attributes, css: Css, { list }: Context): string {
  // An item that only holds a deeper list, or writes its own number.
  if ((css['list-style-type'] ?? css['list-style']) === 'none') return '';
  if (!list?.counting) return `${list?.indent ?? ''}• `;
  const count = wholeNumber(attributes.value) ?? list.next;
  list.next = count + list.step;
  return `${list.indent}${ordinal(count, countingOf(attributes, css) ?? list.counting)}. `;
}
