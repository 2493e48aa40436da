import { DomUtils, parseDocument } from 'htmlparser2';
import { lineFinder } from '../shared/lines.ts';

export type XmlElement = ReturnType<typeof DomUtils.findAll>[number];

export interface XmlQuestion {
  line: number;
  type: string;
  /** Null when it is cut short or malformed. */
  xml: string | null;
}

export const MAX_TAGS = 5_000;
const CDATA_OR_STRAY_BRACKET = /<!\[CDATA\[[^]*?(?:\]\]>|$)|<(?![a-z/!?])/gi;

/** Finds a mark from positions that only grow, without searching the same stretch twice. */
function finder(text: string, mark: string): (from: number) => number {
  let found = -1;
  return (from) => {
    if (found < from) found = text.indexOf(mark, from);
    if (found < 0) found = Infinity;
    return found;
  };
}

/** Cuts out each question before any is parsed, so that a broken one does not cost the rest. */
export function* xmlQuestions(text: string): Generator<XmlQuestion> {
  const lineAt = lineFinder(text);
  const commentEnd = finder(text, '-->');
  const dataEnd = finder(text, ']]>');
  const questionEnd = finder(text, '</question>');
  const marks = /<!--|<!\[CDATA\[|<question(?:\s[^<>]*)?>|<\/question\s*>/g;
  let open: (XmlQuestion & { start: number; isBroken: boolean }) | null = null;
  for (let match = marks.exec(text); match; match = marks.exec(text)) {
    const { 0: mark, index } = match;
    if (mark.startsWith('<!')) {
      const end = mark === '<!--' ? commentEnd(index) : dataEnd(index);
      if (end < (open ? questionEnd(index) : Infinity)) marks.lastIndex = end;
      else if (open) open.isBroken = true;
    } else if (mark.startsWith('</')) {
      if (open) yield { ...open, xml: open.isBroken ? null : text.slice(open.start, marks.lastIndex) };
      open = null;
    } else {
      if (open) yield open;
      const type = /type\s*=\s*["']([^"']*)/.exec(mark)?.[1]?.toLowerCase() ?? '';
      open = { line: lineAt(index), type, xml: null, start: index, isBroken: false };
    }
  }
  if (open) yield open;
}

export const hasTooManyTags = (xml: string): boolean => xml.split('<', MAX_TAGS).length === MAX_TAGS;

/** This parser knows nothing of DTDs, so a file cannot define entities that expand or that read other files. */
export function parseQuestion(xml: string | null): XmlElement | undefined {
  if (xml === null || hasTooManyTags(xml)) return undefined;
  const mended = xml.replace(CDATA_OR_STRAY_BRACKET, (found) => (found === '<' ? '&lt;' : found));
  return childrenOf(parseDocument(mended, { xmlMode: true }), 'question')[0];
}

export const childrenOf = (parent: Pick<XmlElement, 'children'> | undefined, name: string): XmlElement[] =>
  DomUtils.getElementsByTagName(name, parent?.children ?? [], false);

/** The content of an element's `<text>`, or its own. HTML that was left unescaped comes back as HTML. */
export function textOf(element: XmlElement | undefined): string {
  const [inner] = childrenOf(element, 'text');
  if (inner)
    return inner.children
      .map((node) =>
        'attribs' in node
          ? DomUtils.getOuterHTML(node, { encodeEntities: false })
          : DomUtils.textContent(node),
      )
      .join('')
      .trim();
  return DomUtils.textContent(element?.children.filter((node) => !('attribs' in node)) ?? []).trim();
}

export const fieldOf = (parent: XmlElement | undefined, name: string): string =>
  textOf(childrenOf(parent, name)[0]);
