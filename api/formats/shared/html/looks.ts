// How an element looks, whether its name, a class or CSS says so.
import type { FormatTag } from '../../../../rules/questions/formatting.ts';
import type { Counting } from '../ordinals.ts';

export type Attributes = Partial<Record<string, string>>;
export type Css = Partial<Record<string, string>>;

/** A colour is emphasis only where some of the text lacks it. */
export type Look = FormatTag | 'colour';

// prettier-ignore
export const FORMATS = new Map<string, FormatTag>(Object.entries({
  em: 'em', i: 'em', mark: 'em', strong: 'strong', b: 'strong', u: 'u', ins: 'u', s: 's', strike: 's', del: 's',
  sub: 'sub', sup: 'sup', code: 'code', tt: 'code', kbd: 'code', samp: 'code', pre: 'code',
} as const));

const BY_CSS: [Look, property: string, value: RegExp][] = [
  ['strong', 'font-weight', /^(bold|[6-9]00)/],
  ['em', 'font-style', /^(italic|oblique)/],
  ['u', 'text-decoration', /underline/],
  ['u', 'text-decoration-line', /underline/],
  ['s', 'text-decoration', /line-through/],
  ['s', 'text-decoration-line', /line-through/],
  ['sup', 'vertical-align', /^super/],
  ['sub', 'vertical-align', /^sub/],
];

/** Those of Bootstrap, which Moodle's pages load. */
const USUAL_CLASSES = {
  'font-weight-bold': 'font-weight: bold',
  'fw-bold': 'font-weight: bold',
  'font-italic': 'font-style: italic',
  'fst-italic': 'font-style: italic',
  'text-decoration-underline': 'text-decoration: underline',
  'text-decoration-line-through': 'text-decoration: line-through',
  'd-none': 'display: none',
};

// prettier-ignore
const COUNTINGS = new Map<string, Counting>(Object.entries({
  decimal: '1', 'lower-alpha': 'a', 'lower-latin': 'a', 'upper-alpha': 'A', 'upper-latin': 'A', 'lower-roman': 'i',
  'upper-roman': 'I',
} as const));

const VIVID_NAME =
  /red|green|blue|yellow|orange|purple|lime|magenta|fuchsia|cyan|aqua|pink|violet|brown|gold/;
const LEAST_VIVID_SPREAD = 60;

/** Pasted text comes in all shades of black on all shades of white, which mean nothing. */
export function isVivid(colour = '', leastSpread = LEAST_VIVID_SPREAD): boolean {
  if (!colour) return false;
  const hex = /#([\da-f]{6}|[\da-f]{3})\b/i.exec(colour)?.[1];
  const channels = hex
    ? hex.match(hex.length === 3 ? /./g : /../g)?.map((digits) => parseInt(digits.padEnd(2, digits), 16))
    : /rgba?\((\d+)\D+(\d+)\D+(\d+)/.exec(colour)?.slice(1).map(Number);
  if (!channels) return VIVID_NAME.test(colour);
  return Math.max(...channels) - Math.min(...channels) >= leastSpread;
}

/** Gives each element's CSS, from its own style and from the rules for its classes in this HTML. */
export function cssReader(html: string): (attributes: Attributes) => Css {
  const classes = new Map(Object.entries(USUAL_CLASSES));
  const [sheet = ''] = /<style[^<>]{0,200}>[^<]{0,50000}/i.exec(html) ?? [];
  for (const [, name = '', rules] of sheet.matchAll(/\.([\w-]{1,60})\s{0,9}\{([^{}]{0,1000})\}/g))
    classes.set(name, rules ?? '');
  return ({ class: names = '', style = '' }) => {
    if (!names && !style) return {};
    const declarations = [...names.split(/\s+/, 20).map((name) => classes.get(name)), style].join(';');
    return Object.fromEntries(
      declarations
        .toLowerCase()
        .split(';', 200)
        .map((declaration) => declaration.split(':', 2).map((part) => part.trim())),
    ) as Css;
  };
}

/** An element's looks, from the outermost, given those of its parent. */
export function looksOf(name: string, css: Css, { color }: Attributes, inherited: Look[]): Look[] {
  const own = new Set<Look | undefined>([FORMATS.get(name)]);
  for (const [look, property, value] of BY_CSS) if (value.test(css[property] ?? '')) own.add(look);
  if ([color, css.color, css.background, css['background-color']].some((one) => isVivid(one)))
    own.add('colour');
  const isNew = (look: Look): boolean => look === 'sup' || look === 'sub' || !inherited.includes(look);
  // Google Docs wraps all that is copied from it in a <b> that is not bold.
  const isUndone = (look: Look): boolean =>
    (look === 'strong' && /^(normal|[1-4]00)/.test(css['font-weight'] ?? '')) ||
    (look === 'em' && css['font-style'] === 'normal');
  const added = [...own].filter((look) => look !== undefined).filter(isNew);
  return [...inherited, ...added].filter((look) => !isUndone(look));
}

export function countingOf({ type }: Attributes, css: Css): Counting | undefined {
  const named = (css['list-style-type'] ?? css['list-style'] ?? '').split(' ');
  const styled = named.map((word) => COUNTINGS.get(word)).find(Boolean);
  return styled ?? [...COUNTINGS.values()].find((counting) => counting === type);
}
