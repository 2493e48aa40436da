// Word and Google Docs leave marks and automatic numbers out of the clipboard's plain text. This writes them out.
import { Parser } from 'htmlparser2';

/** In the notation of rules/paste, outermost first. They can stand anywhere. */
const TAGS = {
  highlight: ['{mark}', '{/mark}'],
  underline: ['{u}', '{/u}'],
  strike: ['{s}', '{/s}'],
  bold: ['{b}', '{/b}'],
  italic: ['{i}', '{/i}'],
  code: ['`', '`'],
  sup: ['<sup>', '</sup>'],
  sub: ['<sub>', '</sub>'],
} as const;
/** Easier to read, but only around whole words that have no other mark. */
const SIGNS: Partial<Record<string, string>> = { mark: '==', u: '++', b: '**' };
const PLAINLY_MARKED = /(?<!\S)\{(mark|u|b)\}((?![*+=])[^{}*`]{1,500}(?<![+=]))\{\/\1\}(?![^\s.,;:?!])/g;

type Mark = keyof typeof TAGS;
const MARKS = Object.keys(TAGS) as Mark[];

type Look = Partial<Record<Mark | 'isColoured' | 'isHidden' | 'isLink' | 'keepsSpaces', boolean>>;
type Attributes = Partial<Record<string, string>>;

interface Run {
  text: string;
  marks: Mark[];
}

const LOOK_OF_TAG: Partial<Record<string, Look>> = {
  ...{ b: { bold: true }, strong: { bold: true }, i: { italic: true }, em: { italic: true } },
  ...{ u: { underline: true }, ins: { underline: true }, mark: { highlight: true }, code: { code: true } },
  ...{ s: { strike: true }, strike: { strike: true } },
  ...{ sup: { sup: true }, sub: { sub: true }, a: { isLink: true }, pre: { keepsSpaces: true } },
  ...Object.fromEntries(['head', 'style', 'script', 'del', 'math'].map((tag) => [tag, { isHidden: true }])),
};
const BLOCK = /^(p|div|li|h[1-6]|tr|table|ol|ul|pre|blockquote|dt|dd|section|article)$/;
const PICTURE = '[image]';
const BULLET = '•';

/** Black, white and greys are the page's own, and mark nothing. */
function isColour(value: string): boolean {
  const hex = /#([\da-f]{6}|[\da-f]{3})\b/.exec(value)?.[1];
  const whole = hex?.length === 3 ? hex.replace(/./g, '$&$&') : hex;
  const [red, green = 0, blue = 0, alpha] = whole
    ? (whole.match(/../g) ?? []).map((pair) => parseInt(pair, 16))
    : (/rgba?\((.*?)\)/.exec(value)?.[1]?.match(/[\d.]+/g) ?? []).map(Number);
  if (red === undefined)
    return !/black|white|gr[ae]y|silver|window|transparent|none|auto|inherit|initial/.test(value);
  return alpha !== 0 && Math.max(red, green, blue) - Math.min(red, green, blue) > 24;
}

function lookOfStyle(style: string): Look {
  const look: Look = {};
  for (const [, name, value = ''] of style.toLowerCase().matchAll(/([\w-]+)\s*:\s*([^;]+)/g)) {
    if (name === 'font-weight') look.bold = /bold|[6-9]00/.test(value);
    if (name === 'font-style') look.italic = value.includes('italic');
    if (name?.match(/^text-decoration(-line)?$/) && value.includes('underline')) look.underline = true;
    if (name?.match(/^text-decoration(-line)?$/) && value.includes('line-through')) look.strike = true;
    if (name?.match(/^(background(-color)?|mso-highlight)$/) && isColour(value)) look.highlight = true;
    if (name === 'color') look.isColoured = isColour(value);
    if (name === 'vertical-align' && /^su[bp]/.test(value))
      look[value.startsWith('sup') ? 'sup' : 'sub'] = true;
    if (name === 'display' && value.startsWith('none')) look.isHidden = true;
    if (name === 'white-space') look.keepsSpaces = /^pre\b/.test(value);
  }
  return look;
}

function marksOf(look: Look): Mark[] {
  const shown = { ...look, highlight: look.highlight || (look.isColoured && !look.isLink) };
  return MARKS.filter((mark) => shown[mark] && !(look.isLink && mark === 'underline'));
}

const ROMAN = Object.entries({ c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 });

function roman(number: number): string {
  const [digits, value] = ROMAN.find(([, worth]) => worth <= number) ?? [];
  return digits && value ? digits + roman(number - value) : '';
}

/** `type` is a list's attribute or its `list-style-type`. */
function labelOf(type: string, number: number): string {
  const cased = (label: string): string => (/^(upper|[AI]$)/.test(type) ? label.toUpperCase() : label);
  if (/^a$|alpha|latin/i.test(type)) return `${cased(String.fromCharCode(97 + ((number + 25) % 26)))})`;
  if (/^i$|roman/i.test(type)) return `${cased(roman(Math.min(number, 399)))}.`;
  return /^1$|decimal/.test(type) ? `${number}.` : type === 'none' ? '' : BULLET;
}

const listTypeIn = ({ style = '', type }: Attributes): string | undefined =>
  /list-style(?:-type)?\s*:\s*([\w-]+)/.exec(style)?.[1] ?? type;

/** Each mark hugs its words, and spans every run that has it. */
function written(runs: Run[], marks = MARKS): string {
  const [mark, ...inner] = marks;
  if (!mark) return runs.map(({ text }) => text).join('');
  const groups: { isMarked: boolean; runs: Run[] }[] = [];
  for (const run of runs) {
    const [isMarked, last] = [run.marks.includes(mark), groups.at(-1)];
    if (last?.isMarked === isMarked) last.runs.push(run);
    else groups.push({ isMarked, runs: [run] });
  }
  const [open, close] = TAGS[mark];
  return groups
    .map(({ isMarked, runs: own }) => {
      const text = written(own, inner);
      return isMarked ? text.replace(/\S([^\t\n]*\S)?/g, (words) => open + words + close) : text;
    })
    .join('');
}

const withSigns = (text: string): string =>
  text.replace(PLAINLY_MARKED, (tagged, tag: string, words: string) => {
    const sign = SIGNS[tag] ?? '';
    return words.includes(sign) ? tagged : sign + words + sign;
  });

/** Takes the parser's events, and gives lines. */
class Page {
  readonly #lines: string[] = [];
  readonly #looks: Look[] = [{}];
  readonly #lists: { type: string; next: number }[] = [];
  readonly #rows: { cells: string[][]; start: number }[] = [];
  #runs: Run[] = [];
  #label = '';
  /** Whether it holds anything that plain text would lose. */
  isRich = false;

  constructor(private readonly classes: Map<string, string>) {}

  get text(): string {
    this.#endLine();
    return this.#lines.join('\n').replace(/^\n+|\n+$/g, '');
  }

  get #look(): Look {
    return this.#looks.at(-1) ?? {};
  }

  open(tag: string, attributes: Attributes): void {
    const styles = (attributes.class ?? '').split(/\s+/).map((name) => this.classes.get(name) ?? '');
    const colour = attributes.color ? `color:${attributes.color}` : '';
    const isPicture = (tag === 'img' || tag === 'math') && !this.#look.isHidden;
    const own = lookOfStyle([...styles, colour, attributes.style ?? ''].join(';'));
    this.#looks.push({ ...this.#look, ...LOOK_OF_TAG[tag], ...own });
    if (isPicture) this.#add(PICTURE, []);
    if (tag === 'br') this.#endLine(true);
    if (BLOCK.test(tag)) this.#endLine();
    if (tag === 'ol' || tag === 'ul')
      this.#lists.push({
        type: listTypeIn(attributes) ?? (tag === 'ol' ? '1' : 'disc'),
        next: Number(attributes.start) || 1,
      });
    const list = this.#lists.at(-1);
    if (tag === 'li' && list) {
      list.next = Number(attributes.value) || list.next;
      this.#label = labelOf(listTypeIn(attributes) ?? list.type, list.next++);
    }
    if (/^h[1-6]$/.test(tag)) this.#label ||= '#';
    if (tag === 'tr') this.#rows.push({ cells: [], start: this.#lines.length });
    this.isRich ||= isPicture || tag === 'li' || Boolean(attributes.style?.includes('mso-list'));
  }

  write(source: string): void {
    if (this.#look.isHidden) return;
    const text = this.#look.keepsSpaces ? source : source.replace(/[ \t\r\n]+/g, ' ');
    const marks = marksOf(this.#look);
    this.isRich ||= marks.length > 0 && text.trim() !== '';
    this.#add(text, marks);
  }

  close(tag: string): void {
    this.#looks.pop();
    const row = this.#rows.at(-1);
    if (BLOCK.test(tag)) this.#endLine(tag === 'p' && this.#runs.length > 0);
    if (tag === 'ol' || tag === 'ul') this.#lists.pop();
    if (tag === 'li' || /^h[1-6]$/.test(tag)) this.#label = '';
    if (row && (tag === 'td' || tag === 'th')) {
      this.#endLine();
      row.cells.push(this.#lines.splice(row.start).filter(Boolean));
    }
    if (row && tag === 'tr') {
      const isFlat = row.cells.every(({ length }) => length <= 1);
      this.#lines.push(...(isFlat ? [row.cells.map(([line]) => line ?? '').join('\t')] : row.cells.flat()));
      this.#rows.pop();
    }
  }

  #add(text: string, marks: Mark[]): void {
    const isAfterSpace = this.#runs.at(-1)?.text.endsWith(' ') ?? true;
    const kept = isAfterSpace && !this.#look.keepsSpaces ? text.replace(/^ /, '') : text;
    if (kept) this.#runs.push({ text: kept, marks });
  }

  #endLine(evenIfEmpty = false): void {
    const text = withSigns(written(this.#runs).replaceAll('\u00a0', ' ').trimEnd());
    this.#runs = [];
    if (!text) return void (evenIfEmpty && this.#lines.push(''));
    // Word writes its numbers out, and pads them with spaces.
    const tidy = text.replace(/^ *(\S{1,8}) {2,}/, (padded, label: string) =>
      /[.)·§•]/.test(label) ? `${label} ` : padded,
    );
    this.#lines.push(this.#label ? `${this.#label} ${tidy.trimStart()}` : tidy);
    this.#label = '';
  }
}

/** Word gives its named styles, and Excel every style, as classes. */
function classesIn(html: string): Map<string, string> {
  const sheets = [...html.matchAll(/<style[^>]*>([^]*?)<\/style>/gi)].map(([, sheet]) => sheet).join('');
  const rules = sheets.split('}').map((rule) => rule.split('{'));
  return new Map(
    rules.flatMap(([selectors = '', style = '']) =>
      [...selectors.matchAll(/\.([\w-]+)\s*(,|$)/g)].map(([, name = '']) => [name, style] as const),
    ),
  );
}

/** The text for the box, or null if the clipboard's plain text says as much. */
export function textOfHtml(html: string): string | null {
  const page = new Page(classesIn(html));
  new Parser({
    onopentag: (tag, attributes) => page.open(tag, attributes),
    ontext: (text) => page.write(text),
    onclosetag: (tag) => page.close(tag),
  }).end(html);
  return page.isRich ? page.text : null;
}
