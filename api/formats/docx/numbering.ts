// Word stores no numbers, only the list and the level of each paragraph. A key that says "1b" means those on the page.
import { type Counting, ordinal } from '../shared/ordinals.ts';
import { propertyIn, type Styles } from './styles.ts';
import { childOf, childrenOf, isOn, valueOf, type XmlNode } from './xml.ts';

export interface Label {
  text: string;
  isBullet?: boolean;
  /** A bullet is often a letter in a font of symbols. */
  font?: string;
}

interface List {
  levels: (XmlNode | undefined)[];
  /** Lists with one definition share their counts, and so carry on from each other. */
  counts: (number | undefined)[];
  starts: number[];
  /** The levels at which it starts afresh when it is first used. */
  restarts: Set<number>;
}

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const MAX_PATTERN_LENGTH = 60;
const COUNTINGS = new Map<string | undefined, Counting>([
  ['lowerLetter', 'a'],
  ['upperLetter', 'A'],
  ['lowerRoman', 'i'],
  ['upperRoman', 'I'],
]);

/** Word puts a format that older versions lack beside one that they have. */
const formatOf = (level: XmlNode | undefined): string | undefined =>
  valueOf(level, 'numFmt') ?? valueOf(level, 'AlternateContent', 'Fallback', 'numFmt');

const byAttribute = (nodes: XmlNode[], name: string): Map<string | undefined, XmlNode> =>
  new Map(nodes.map((node) => [node.attributes[name] ?? '0', node]));

export class Numbering {
  private readonly lists = new Map<string | undefined, List>();
  private readonly styles: Styles;

  constructor(root: XmlNode | undefined, styles: Styles) {
    this.styles = styles;
    const definitions = byAttribute(childrenOf(root, 'abstractNum'), 'abstractNumId');
    const uses = byAttribute(childrenOf(root, 'num'), 'numId');
    const shared = new Map<XmlNode | undefined, { levels: Map<unknown, XmlNode>; counts: List['counts'] }>();
    for (const [id, use] of uses) {
      const named = definitions.get(valueOf(use, 'abstractNumId'));
      const linked = propertyIn(styles.properties(valueOf(named, 'numStyleLink'), 'pPr'), 'numPr', 'numId');
      const definition = definitions.get(valueOf(uses.get(linked?.attributes.val), 'abstractNumId')) ?? named;
      const own = shared.get(definition) ?? {
        levels: byAttribute(childrenOf(definition, 'lvl'), 'ilvl'),
        counts: [],
      };
      shared.set(definition, own);
      const overrides = byAttribute(childrenOf(use, 'lvlOverride'), 'ilvl');
      const levels = LEVELS.map((at) => childOf(overrides.get(`${at}`), 'lvl') ?? own.levels.get(`${at}`));
      const forced = LEVELS.map((at) => valueOf(overrides.get(`${at}`), 'startOverride'));
      this.lists.set(id, {
        levels,
        counts: own.counts,
        starts: LEVELS.map((at) => Math.trunc(Number(forced[at] ?? valueOf(levels[at], 'start'))) || 0),
        restarts: new Set(LEVELS.filter((at) => forced[at] !== undefined)),
      });
    }
    // This one means "no list".
    this.lists.delete('0');
  }

  /** Counts a paragraph, given its properties, and gives what is drawn before it. */
  next(properties: XmlNode | undefined): Label | null {
    const styleId = valueOf(properties, 'pStyle');
    const sets = [properties, ...this.styles.properties(styleId, 'pPr')];
    const list = this.lists.get(propertyIn(sets, 'numPr', 'numId')?.attributes.val);
    if (!list) return null;
    const ofStyle = list.levels.findIndex((level) => styleId && valueOf(level, 'pStyle') === styleId);
    const depth = Number(propertyIn(sets, 'numPr', 'ilvl')?.attributes.val ?? Math.max(0, ofStyle));
    const level = list.levels[depth];
    if (!level) return null;
    count(list, depth);
    const pattern = (valueOf(level, 'lvlText') ?? '').slice(0, MAX_PATTERN_LENGTH);
    if (formatOf(level) === 'bullet')
      return { text: pattern, isBullet: true, font: childOf(level, 'rPr', 'rFonts')?.attributes.ascii };
    const isAllDigits = isOn(childOf(level, 'isLgl'));
    return { text: pattern.replace(/%([1-9])/g, (_, place: string) => shown(list, +place - 1, isAllDigits)) };
  }
}

function count({ levels, counts, starts, restarts }: List, depth: number): void {
  if (restarts.delete(depth)) counts[depth] = undefined;
  for (const at of LEVELS) {
    const [current, start = 0] = [counts[at], starts[at]];
    if (at < depth) counts[at] = current ?? start;
    else if (at === depth) counts[at] = current === undefined ? start : current + 1;
    else if (depth < Number(valueOf(levels[at], 'lvlRestart') ?? at)) counts[at] = undefined;
  }
}

function shown({ levels, counts, starts }: List, depth: number, isAllDigits: boolean): string {
  const format = isAllDigits ? 'decimal' : formatOf(levels[depth]);
  const written = ordinal(counts[depth] ?? starts[depth] ?? 0, COUNTINGS.get(format) ?? '1');
  if (format === 'none' || format === 'bullet') return '';
  return format === 'decimalZero' ? written.padStart(2, '0') : written;
}
