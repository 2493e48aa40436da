// Formatted text as a ProseMirror document, and back.
import { Fragment, type Mark, type Node, Schema } from 'prosemirror-model';
import {
  escapeText,
  type FormatTag,
  parseFormatted,
  type TextNode,
  writeFormatted,
} from '../../../../../rules/questions/formatting.ts';
import { splitMaths } from '../../../../../rules/questions/maths.ts';

const ATOM = { inline: true, atom: true, group: 'inline', attrs: { source: {} } };
const markOf = (tag: FormatTag, excludes: string = tag) =>
  ({ excludes, parseDOM: [{ tag }], toDOM: () => [tag, 0] as const }) as const;

export const schema = new Schema({
  nodes: {
    doc: { content: 'inline*' },
    text: { group: 'inline' },
    br: { inline: true, group: 'inline', selectable: false, parseDOM: [{ tag: 'br' }], toDOM: () => ['br'] },
    // It is copied as its source, which is a formula again when it is pasted.
    formula: { ...ATOM, toDOM: ({ attrs }) => ['span', String(attrs.source)] },
    // A power of a power. Marks do not nest, so it is kept whole, as formatted text.
    nested: {
      ...ATOM,
      parseDOM: [{ tag: 'span[data-nested]', getAttrs: ({ dataset }) => ({ source: dataset.nested }) }],
      toDOM: ({ attrs }) => ['span', { 'data-nested': String(attrs.source) }],
    },
  },
  marks: {
    strong: markOf('strong'),
    em: markOf('em'),
    u: markOf('u'),
    s: markOf('s'),
    code: markOf('code'),
    sup: markOf('sup', 'sup sub'),
    sub: markOf('sub', 'sup sub'),
  },
});

export const sourceOf = (atom: Node): string => String(atom.attrs.source);

const isScript = (node: TextNode): boolean => typeof node !== 'string' && ['sup', 'sub'].includes(node.tag);
const holdsScript = (node: TextNode): boolean =>
  typeof node !== 'string' && node.children.some((child) => isScript(child) || holdsScript(child));

const linesOf = (words: string, marks: readonly Mark[]): Node[] =>
  words
    .split(/(\n)/)
    .filter(Boolean)
    .map((line) => (line === '\n' ? schema.nodes.br.create(null, null, marks) : schema.text(line, marks)));

/** Between delimiters that make it a formula whatever is typed around it. */
export function delimited(tex: string, isDisplay: boolean): string {
  const displayed = `$$${tex}$$`;
  return isDisplay && splitMaths(displayed)[0] === '' ? displayed : `\\(${tex || ' '}\\)`;
}

/** Plain text, with a node for each of its formulas. Code has none. */
export function nodesOfPlain(plain: string, marks: readonly Mark[]): Node[] {
  if (schema.marks.code.isInSet(marks)) return linesOf(plain, marks);
  return splitMaths(plain).flatMap((part) =>
    typeof part === 'string'
      ? linesOf(part, marks)
      : schema.nodes.formula.create({ source: delimited(part.tex, part.isDisplay) }, null, marks),
  );
}

function nodesOf(node: TextNode, marks: readonly Mark[]): Node[] {
  if (typeof node === 'string') return nodesOfPlain(node, marks);
  if (isScript(node) && holdsScript(node))
    return [schema.nodes.nested.create({ source: writeFormatted([node]) }, null, marks)];
  return node.children.flatMap((child) => nodesOf(child, schema.mark(node.tag).addToSet(marks)));
}

export const documentOf = (formatted: string): Node =>
  schema.node(
    'doc',
    null,
    Fragment.fromArray(parseFormatted(formatted).flatMap((node) => nodesOf(node, []))),
  );

function contentOf(node: Node): string {
  if (node.type === schema.nodes.br) return '\n';
  return node.type === schema.nodes.nested ? sourceOf(node) : escapeText(node.text ?? sourceOf(node));
}

export function formattedOf(doc: Node): string {
  let formatted = '';
  let open: readonly Mark[] = [];
  function changeTo(marks: readonly Mark[]): void {
    const differing = open.findIndex((mark, index) => mark.type !== marks[index]?.type);
    const kept = differing < 0 ? open.length : differing;
    for (const { type } of open.slice(kept).reverse()) formatted += `</${type.name}>`;
    for (const { type } of marks.slice(kept)) formatted += `<${type.name}>`;
    open = marks;
  }
  doc.forEach((node) => {
    changeTo(node.marks);
    formatted += contentOf(node);
  });
  changeTo([]);
  return formatted;
}

/** Where a stretch of a document is in its formatted text, inside any tags that open or close at its ends. */
export function spanIn(doc: Node, from: number, to: number): [start: number, end: number] {
  const upTo = (position: number): number =>
    formattedOf(doc.cut(0, position)).replace(/(<\/\w+>)+$/, '').length;
  const first = doc.cut(from, Math.min(from + 1, doc.content.size)).firstChild;
  const start = first ? upTo(from + 1) - contentOf(first).length : upTo(from);
  return [start, from === to ? start : upTo(to)];
}
