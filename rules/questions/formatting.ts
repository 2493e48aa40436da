// Formatted text is HTML cut down to these tags with no attributes, <br>, and the entities &amp; &lt; &gt;.
export const FORMAT_TAGS = ['em', 'strong', 'u', 's', 'sub', 'sup', 'code'] as const;
export type FormatTag = (typeof FORMAT_TAGS)[number];

export type TextNode = string | { tag: FormatTag; children: TextNode[] };

const TOKEN = new RegExp(`(</?(?:${FORMAT_TAGS.join('|')})>)`);
const MAX_DEPTH = 8;

/** Most texts have none, and an import of 50,000 questions is quicker for not looking further. */
const SPECIAL = /[<>&]/;

export const escapeText = (plain: string): string =>
  SPECIAL.test(plain)
    ? plain.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')
    : plain;

const unescapeText = (text: string): string =>
  text.replaceAll('<br>', '\n').replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** Anything that is not one of the known tags stays text, so the result is safe whatever comes in. */
export function parseFormatted(formatted: string): TextNode[] {
  const root: TextNode[] = [];
  const open: { tag: FormatTag; children: TextNode[] }[] = [];
  for (const token of formatted.split(TOKEN)) {
    const siblings = open.at(-1)?.children ?? root;
    const tag = FORMAT_TAGS.find((known) => token === `<${known}>`);
    if (tag && open.length < MAX_DEPTH) {
      const node = { tag, children: [] };
      siblings.push(node);
      open.push(node);
    } else if (token === `</${open.at(-1)?.tag}>`) open.pop();
    else if (token) siblings.push(unescapeText(token));
  }
  return root;
}

/** The inverse of `parseFormatted`, with line breaks as \n. */
export const writeFormatted = (nodes: TextNode[]): string =>
  nodes
    .map((node) =>
      typeof node === 'string'
        ? escapeText(node)
        : `<${node.tag}>${writeFormatted(node.children)}</${node.tag}>`,
    )
    .join('');

const SCRIPTED = '0123456789+-=()';
const SCRIPTS = {
  sup: { glyphs: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾', sign: '^' },
  sub: { glyphs: '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎', sign: '_' },
};

function flatten(node: TextNode): string {
  if (typeof node === 'string') return node;
  const text = node.children.map(flatten).join('');
  if (node.tag !== 'sup' && node.tag !== 'sub') return text;
  // Dropping the tag would turn ten squared into a hundred and two.
  const { glyphs, sign } = SCRIPTS[node.tag];
  const scripted = [...text.replaceAll('−', '-')].map((character) => glyphs[SCRIPTED.indexOf(character)]);
  if (scripted.every(Boolean)) return scripted.join('');
  return text.length === 1 ? sign + text : `${sign}(${text})`;
}

export const plainText = (text: string, formatted: boolean): string =>
  formatted && SPECIAL.test(text) ? parseFormatted(text).map(flatten).join('') : text;

export const formattedForm = (text: string, formatted: boolean): string =>
  formatted ? text : escapeText(text);

/** The same for two formatted texts that show the same, however they write a line break, a `<` or a run of emphasis. */
export const sameness = (formatted: string): string =>
  SPECIAL.test(formatted)
    ? writeFormatted(parseFormatted(formatted)).replace(/<\/(\w+)><\1>/g, '')
    : formatted;
