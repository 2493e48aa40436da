// mammoth passes over automatic numbers, what styles imply, colours, equations and shapes, and says nothing.
// So the body is first written again with all of those spelled out as runs, which it does read.
import { escapeUTF8 } from 'entities';
import type { Link } from '../shared/archive.ts';
import { isVivid } from '../shared/html/looks.ts';
import { mediaOf } from '../shared/html/media.ts';
import { BadEntry } from '../shared/reasons.ts';
import { type Attachment, drawingOf, isSmall } from './drawings.ts';
import { equationText } from './equations.ts';
import type { Label, Numbering } from './numbering.ts';
import { tooManyRuns } from './reasons.ts';
import { propertyIn, type Styles } from './styles.ts';
import { childOf, childrenOf, descendantsOf, element, isOn, valueOf, type XmlNode } from './xml.ts';

/** What mammoth has no place for. A run names its aside by number, as if that were its font. */
export interface Aside {
  role?: 'LABEL' | 'BULLET' | 'HEADING' | 'SYMBOL';
  colour?: string;
  isCode?: boolean;
  attachment?: Attachment;
  /** Its attachment is no taller than a badge. */
  isSmall?: boolean;
}

export interface Sources {
  styles: Styles;
  numbering: Numbering;
  links: Map<string, Link>;
}

/** What a run takes from its paragraph and its cell. */
interface Setting {
  inherited: XmlNode[];
  isShaded: boolean;
  /** Text boxes, which are read after the paragraph that they are anchored to. */
  boxes: XmlNode[];
}

/** mammoth takes about 6 kB for each. */
const MAX_RUNS = 80_000;
const BLOCKS_PER_PIECE = 200;
const NAMESPACE = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
const ATTRIBUTES = ['val', 'font', 'char', 'ascii', 'fldCharType'];
/** Only what they hold matters. */
const WRAPPERS = new Set([
  'hyperlink',
  'fldSimple',
  'sdt',
  'sdtContent',
  'smartTag',
  'customXml',
  'dir',
  'bdo',
  'oMathPara',
]);
const TRACKED = new Set(['ins', 'moveTo']);
const HEADING = /^(heading|title|subtitle)/i;
const LINK = /^(hyperlink|internet link)/i;
const SYMBOL_FONT = /^(symbol|wingdings( [23])?|webdings)$/i;
const CODE_FONT = /courier|consolas|mono\b|menlo|monaco|lucida console/i;
/** Fields that Word draws by itself, with no text stored for them. */
const DRAWN_FIELD = /^\s*(EQ|SYMBOL|FORMDROPDOWN)\b/;
const LEAST_TINT = 12;
/** In half points, for a character that was raised by hand to make it an exponent. */
const LEAST_RISE = 5;

function xmlOf({ name, attributes, children, text }: XmlNode): string {
  if (!/^[a-z]+$/i.test(name)) return '';
  const written = ATTRIBUTES.map((key) =>
    attributes[key] ? ` w:${key}="${escapeUTF8(attributes[key])}"` : '',
  );
  return `<w:${name}${written.join('')}>${escapeUTF8(text)}${children.map(xmlOf).join('')}</w:${name}>`;
}

const textNode = (text: string): XmlNode => ({ ...element('t'), text });

const isTinted = (shading: XmlNode | undefined): boolean =>
  isVivid(`#${shading?.attributes.fill}`, LEAST_TINT);

const symbolsOf = (text: string, font: string): XmlNode[] =>
  [...text.slice(0, MAX_RUNS + 1)].map((character) => {
    const code = character.codePointAt(0) ?? 0;
    const isInFont = code > 0x20 && (code <= 0xff || code >> 8 === 0xf0);
    return isInFont ? element('sym', { font, char: (code & 0xff).toString(16) }) : textNode(character);
  });

/** Word offers a drawing in its own terms first, and then in older ones. */
const chosen = (alternatives: XmlNode): XmlNode[] => alternatives.children[0]?.children ?? [];

function batchesOf(blocks: XmlNode[]): XmlNode[][] {
  const batches: XmlNode[][] = [[]];
  for (const block of blocks) {
    const size = batches.at(-1)?.push(block) ?? 0;
    if (size >= BLOCKS_PER_PIECE && !childOf(block, 'pPr', 'rPr', 'del')) batches.push([]);
  }
  return batches;
}

export class SpelledOut {
  readonly asides: Aside[] = [];
  /** The body in several short documents, so that mammoth never holds all of a long one. */
  readonly pieces: string[];
  private readonly sources: Sources;

  constructor(body: XmlNode, sources: Sources) {
    this.sources = sources;
    const blocks = this.contents(body.children, { inherited: [], isShaded: false, boxes: [] });
    this.pieces = batchesOf(blocks).map(
      (batch) => `<w:document xmlns:w="${NAMESPACE}">${xmlOf(element('body', {}, batch))}</w:document>`,
    );
  }

  private contents(nodes: XmlNode[], setting: Setting): XmlNode[] {
    return nodes.flatMap((node) => this.content(node, setting));
  }

  private content(node: XmlNode, setting: Setting): XmlNode[] {
    const { name, attributes, children } = node;
    const holding = (inner = setting): XmlNode[] => [element(name, {}, this.contents(children, inner))];
    if (name === 'p') return this.paragraph(node, setting.isShaded);
    if (name === 'r') return this.run(node, setting);
    if (name === 'oMath') return this.equation(node, setting);
    if (name === 'tr' && childOf(node, 'trPr', 'del')) return [];
    if (name === 'tbl' || name === 'tr' || TRACKED.has(name)) return holding();
    if (name === 'tc') return holding({ ...setting, isShaded: isTinted(childOf(node, 'tcPr', 'shd')) });
    if (name === 'AlternateContent') return this.contents(chosen(node), setting);
    if (name === 'altChunk') return [element('p', {}, [this.runOf([], { attachment: 'OBJECT' })])];
    if (!WRAPPERS.has(name)) return [];
    const href = name === 'hyperlink' ? this.sources.links.get(attributes.id ?? '')?.path : '';
    const loss = DRAWN_FIELD.test(attributes.instr ?? '') ? 'OBJECT' : mediaOf('a', { href }) && 'RECORDING';
    return [...this.contents(children, setting), ...(loss ? [this.runOf([], { attachment: loss })] : [])];
  }

  private paragraph(paragraph: XmlNode, isInShade: boolean): XmlNode[] {
    const { styles, numbering } = this.sources;
    const properties = childOf(paragraph, 'pPr');
    const styleId = valueOf(properties, 'pStyle');
    const mark = childOf(properties, 'rPr');
    const isJoinedToNext = !!(childOf(mark, 'del') ?? childOf(mark, 'moveFrom'));
    const isHeading = styles.isNamed(styleId, HEADING);
    const label = isJoinedToNext ? null : numbering.next(properties);
    const setting: Setting = {
      // A heading's looks set it apart from the text, and say nothing within it.
      inherited: isHeading ? [] : styles.properties(styleId, 'rPr'),
      isShaded: isInShade || isTinted(propertyIn([properties, ...styles.properties(styleId, 'pPr')], 'shd')),
      boxes: [],
    };
    const runs = [
      ...(isJoinedToNext ? [element('pPr', {}, [element('rPr', {}, [element('del')])])] : []),
      ...(isHeading && !isJoinedToNext ? [this.runOf([], { role: 'HEADING' })] : []),
      ...(label ? [this.label(label)] : []),
      ...this.contents(paragraph.children, setting),
    ];
    const boxed = setting.boxes.flatMap(({ children }) =>
      this.contents(children, { inherited: [], isShaded: false, boxes: [] }),
    );
    return [element('p', {}, runs), ...boxed];
  }

  private label({ text, isBullet, font = '' }: Label): XmlNode {
    return this.runOf(SYMBOL_FONT.test(font) ? symbolsOf(text, font) : [textNode(text)], {
      role: isBullet ? 'BULLET' : 'LABEL',
    });
  }

  private runOf(contents: XmlNode[], aside: Aside, properties: XmlNode[] = []): XmlNode {
    if (this.asides.length >= MAX_RUNS) throw new BadEntry(tooManyRuns(MAX_RUNS));
    const font = element('rFonts', { ascii: String(this.asides.push(aside) - 1) });
    return element('r', {}, [element('rPr', {}, [font, ...properties]), ...contents]);
  }

  /** A run's own properties, and then those of its styles. */
  private setsOf(run: XmlNode | undefined, { inherited }: Setting): XmlNode[] {
    const { styles } = this.sources;
    const own = childrenOf(run, 'rPr');
    const styleId = propertyIn(own, 'rStyle')?.attributes.val;
    return [
      ...own,
      ...(styles.isNamed(styleId, LINK) ? [] : styles.properties(styleId, 'rPr')),
      ...inherited,
    ];
  }

  private run(run: XmlNode, setting: Setting): XmlNode[] {
    const sets = this.setsOf(run, setting);
    if (isOn(propertyIn(sets, 'vanish'))) return [];
    const font = sets.map((set) => childOf(set, 'rFonts')?.attributes.ascii).find(Boolean) ?? '';
    const aside = { colour: colourOf(sets), isCode: CODE_FONT.test(font) };
    const properties = [...propertiesOf(sets, setting), ...scriptOf(run, sets)];
    const shown = (node: XmlNode): XmlNode =>
      this.runOf([node], node.name === 'sym' ? { ...aside, role: 'SYMBOL' } : aside, properties);
    const attached = (attachment?: Attachment, isSmall = false): XmlNode[] =>
      attachment ? [this.runOf([], { ...aside, attachment, isSmall }, properties)] : [];
    const spell = (node: XmlNode): XmlNode[] => {
      switch (node.name) {
        case 't':
          if (SYMBOL_FONT.test(font)) return symbolsOf(node.text, font).map(shown);
          return [shown(textNode(node.text))];
        case 'sym':
        case 'fldChar':
          return [shown(node)];
        case 'instrText':
          return DRAWN_FIELD.test(node.text) ? attached('OBJECT') : [shown(node)];
        case 'tab':
        case 'ptab':
          return [shown(element('tab'))];
        case 'br':
        case 'cr':
          return [shown(element('br'))];
        case 'noBreakHyphen':
          return [shown(textNode('-'))];
        case 'ruby':
          return this.contents(childOf(node, 'rubyBase')?.children ?? [], setting);
        case 'footnoteReference':
        case 'endnoteReference':
          return attached('NOTE');
        case 'AlternateContent':
          return chosen(node).flatMap(spell);
        case 'drawing':
        case 'pict':
        case 'object': {
          const { attachment, boxes } = drawingOf(node, this.sources.links);
          for (const box of boxes) setting.boxes.push(box);
          return attached(attachment, !!attachment && isSmall(node));
        }
        default:
          return [];
      }
    };
    return run.children.flatMap(spell);
  }

  /** It is marked as an option is only if all of it is. */
  private equation(equation: XmlNode, setting: Setting): XmlNode[] {
    const text = equationText(equation);
    const runs = descendantsOf(equation, 'r').map((run) => this.setsOf(run, setting));
    const each = runs.map((sets) => {
      const isBold = /^b/.test(propertyIn(sets, 'sty')?.attributes.val ?? '');
      return [...(isBold ? [element('b')] : []), ...propertiesOf(sets, setting)];
    });
    const marks = ['b', 'u', 'highlight']
      .filter(
        (name) => each.length > 0 && each.every((properties) => properties.some((one) => one.name === name)),
      )
      .map((name) => element(name, { val: 'on' }));
    const colour = runs.every(colourOf) ? colourOf(runs[0] ?? []) : undefined;
    if (text === null)
      return [this.runOf([textNode('[…]')], { colour }, marks), this.runOf([], { attachment: 'EQUATION' })];
    return [this.runOf([textNode(text)], { colour }, marks)];
  }
}

function colourOf(sets: XmlNode[]): string | undefined {
  const colour = propertyIn(sets, 'color')?.attributes.val;
  return isVivid(`#${colour}`) ? colour : undefined;
}

function propertiesOf(sets: XmlNode[], { isShaded }: Setting): XmlNode[] {
  const has = (name: string): boolean => isOn(propertyIn(sets, name));
  const marker = propertyIn(sets, 'highlight');
  const switches = {
    ...{ b: has('b'), i: has('i'), u: has('u'), caps: has('caps') },
    strike: has('strike') || has('dstrike'),
    highlight:
      isShaded || isTinted(propertyIn(sets, 'shd')) || (isOn(marker) && marker?.attributes.val !== 'white'),
  };
  return Object.entries(switches).flatMap(([name, on]) => (on ? element(name, { val: 'on' }) : []));
}

function scriptOf(run: XmlNode, sets: XmlNode[]): XmlNode[] {
  const rise = Number(propertyIn(sets, 'position')?.attributes.val);
  const isMoved = Math.abs(rise) >= LEAST_RISE && /^[-+−]?\w{1,2}$/.test(childOf(run, 't')?.text ?? '');
  const moved = isMoved && (rise > 0 ? 'superscript' : 'subscript');
  const [set] = /^su(per|b)script$/.exec(propertyIn(sets, 'vertAlign')?.attributes.val ?? '') ?? [];
  const val = set ?? moved;
  return val ? [element('vertAlign', { val })] : [];
}
