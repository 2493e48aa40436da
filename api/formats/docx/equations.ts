// Word's equations (OMML) as TeX.
import { childOf, childrenOf, isOn, valueOf, type XmlNode } from './xml.ts';

class Unconvertible extends Error {}

const table = (entries: Record<string, string>): Map<string, string> => new Map(Object.entries(entries));

// prettier-ignore
const ESCAPES = table({
  '\\': '\\backslash ', '{': '\\{', '}': '\\}', $: '\\$', '%': '\\%', '&': '\\&', '#': '\\#', _: '\\_',
  '^': '\\wedge ', '~': '\\sim ', ' ': '\\ ', '\u00a0': '\\ ', '−': '-', '×': '\\times ', '÷': '\\div ', '·': '\\cdot ',
  '∙': '\\cdot ', '⋅': '\\cdot ', '°': '{}^{\\circ}', 'º': '{}^{\\circ}', '€': '\\text{€}', '∆': '\\Delta ',
});
// prettier-ignore
const FENCES = table({
  '': '.', '(': '(', ')': ')', '[': '[', ']': ']', '{': '\\{', '}': '\\}', '|': '|', '‖': '\\|', '⟨': '\\langle ',
  '⟩': '\\rangle ', '〈': '\\langle ', '〉': '\\rangle ', '⌊': '\\lfloor ', '⌋': '\\rfloor ', '⌈': '\\lceil ', '⌉': '\\rceil ',
});
// prettier-ignore
const OPERATORS = table({
  '∫': '\\int', '∬': '\\iint', '∭': '\\iiint', '∮': '\\oint', '∑': '\\sum', '∏': '\\prod', '⋃': '\\bigcup', '⋂': '\\bigcap',
});
// prettier-ignore
const ACCENTS = table({
  '\u0302': '\\widehat', '^': '\\widehat', '\u0303': '\\widetilde', '\u0304': '\\overline', '\u0305': '\\overline',
  '¯': '\\overline', '‾': '\\overline', '\u0307': '\\dot', '\u0308': '\\ddot', '\u0301': '\\acute', '\u0300': '\\grave',
  '\u20d7': '\\overrightarrow', '→': '\\overrightarrow', '\u20d6': '\\overleftarrow', '\u20e1': '\\overleftrightarrow',
  '\u0311': '\\overgroup', '⏜': '\\overgroup', '⏞': '\\overbrace', '⏟': '\\underbrace',
});
const ARROWS = table({
  '→': '\\xrightarrow',
  '←': '\\xleftarrow',
  '⇒': '\\xRightarrow',
  '↔': '\\xleftrightarrow',
});
const ALPHABETS = table({ 'double-struck': '\\mathbb', script: '\\mathcal', fraktur: '\\mathfrak' });

const INVISIBLE = /[\u200b\u2061-\u2064]/g;
const PRIVATE = /\p{Co}/u;
/** Settings, and what is not on the page. */
const SILENT = /Pr$|^(del|moveFrom\w*|moveToRange\w+|bookmark\w+|comment\w+|proofErr|lastRenderedPageBreak)$/;

function known(signs: Map<string, string>, sign: string): string {
  const tex = signs.get(sign);
  if (tex === undefined) throw new Unconvertible();
  return tex;
}

const escaped = (text: string): string =>
  [...text.replace(INVISIBLE, '')].map((character) => ESCAPES.get(character) ?? character).join('');

function run(node: XmlNode, isAligned: boolean): string {
  const settings = childrenOf(node, 'rPr').flatMap(({ children }) => children);
  const setting = (name: string): XmlNode | undefined => settings.find((one) => one.name === name);
  const contents = node.children.filter(({ name }) => !SILENT.test(name));
  const text = contents.map((one) => one.text).join('');
  if (contents.some(({ name }) => name !== 't' && name !== 'br') || PRIVATE.test(text))
    throw new Unconvertible();
  const isWords = isOn(setting('nor')) && /\p{L}/u.test(text) && !/[\\^~]/.test(text);
  const alphabet = ALPHABETS.get(setting('scr')?.attributes.val ?? '');
  const isUpright = /^[pb]$/.test(setting('sty')?.attributes.val ?? '') && /[a-z]/i.test(text);
  // In a stack of equations, & marks where they line up.
  const maths = escaped(isAligned ? text.replaceAll('&', '') : text);
  const font = alphabet ?? (isUpright && '\\mathrm');
  const tex = isWords ? `\\text{${text.replace(/[{}$%&#_]/g, '\\$&')}}` : font ? `${font}{${maths}}` : maths;
  return isOn(setting('strike')) ? `\\cancel{${tex}}` : tex;
}

function convert(node: XmlNode, isAligned = false): string {
  const all = (parent: XmlNode | undefined, aligns = isAligned): string =>
    parent?.children.map((child) => convert(child, aligns)).join('') ?? '';
  const part = (name: string): string => all(childOf(node, name));
  const settings = childOf(node, `${node.name}Pr`);
  const has = (name: string): boolean => isOn(childOf(settings, name));
  const setting = (name: string, usual: string): string => valueOf(settings, name) ?? usual;
  const script = (sign: string, name: string): string => {
    const tex = has(`${name}Hide`) ? '' : part(name);
    return tex && `${sign}{${tex}}`;
  };
  if (SILENT.test(node.name)) return '';
  switch (node.name) {
    case 'oMath':
    case 'ins':
    case 'moveTo':
      return all(node);
    case 'r':
      return run(node, isAligned);
    case 'box':
      return part('e');
    case 'f':
      return fraction(setting('type', 'bar'), part('num'), part('den'));
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return base(part('e')) + script('_', 'sub') + script('^', 'sup');
    case 'sPre':
      return `{}${script('_', 'sub')}${script('^', 'sup')}${base(part('e'))}`;
    case 'rad': {
      const degree = has('degHide') ? '' : part('deg');
      return `\\sqrt${degree && `[${base(degree)}]`}{${part('e')}}`;
    }
    case 'd': {
      const inside = childrenOf(node, 'e').map((one) => all(one));
      const [left, right] = [setting('begChr', '('), setting('endChr', ')')].map((sign) =>
        known(FENCES, sign),
      );
      return `\\left${left}${inside.join(escaped(setting('sepChr', '|')))}\\right${right}`;
    }
    case 'nary':
      return `${known(OPERATORS, setting('chr', '∫'))}${script('_', 'sub')}${script('^', 'sup')} ${part('e')}`;
    case 'func':
      return `${part('fName')}\\,${part('e')}`;
    case 'limLow':
      return `\\underset{${part('lim')}}{${part('e')}}`;
    case 'limUpp': {
      const above = part('lim');
      return `${ACCENTS.get(above) ?? `\\overset{${above}}`}{${part('e')}}`;
    }
    case 'acc':
      return `${known(ACCENTS, setting('chr', '\u0302'))}{${part('e')}}`;
    case 'groupChr': {
      const sign = setting('chr', '⏟');
      const arrow = setting('vertJc', 'top') === 'bot' && setting('pos', 'bot') === 'bot' && ARROWS.get(sign);
      return `${arrow || known(ACCENTS, sign)}{${part('e')}}`;
    }
    case 'bar':
      return `\\${setting('pos', 'bot') === 'top' ? 'overline' : 'underline'}{${part('e')}}`;
    case 'borderBox':
      return `\\${['strikeH', 'strikeBLTR', 'strikeTLBR'].some(has) ? 'cancel' : 'boxed'}{${part('e')}}`;
    case 'eqArr':
      return matrix(childrenOf(node, 'e').map((row) => [all(row, true)]));
    case 'm':
      return matrix(childrenOf(node, 'mr').map((row) => childrenOf(row, 'e').map((cell) => all(cell))));
    default:
      throw new Unconvertible();
  }
}

const base = (tex: string): string => (/^(\d+|\p{L})$/u.test(tex) ? tex : `{${tex}}`);

/** Word draws an empty place as a box, which is how teachers ask for a missing term. */
function fraction(type: string, above: string, below: string): string {
  const terms = `{${above || '\\square'}}{${below || '\\square'}}`;
  if (type === 'lin') return `${above}/${below}`;
  return type === 'noBar' ? `\\genfrac{}{}{0pt}{}${terms}` : `\\frac${terms}`;
}

const matrix = (rows: string[][]): string =>
  `\\begin{matrix}${rows.map((cells) => cells.join(' & ')).join(' \\\\ ')}\\end{matrix}`;

/** An equation as text with maths in it, or null if any part of it cannot be converted. */
export function equationText(equation: XmlNode): string | null {
  try {
    const tex = convert(equation)
      .replace(/^(\\ )+|(\\ )+$/g, '')
      .trim();
    // A lone number may be an answer to type.
    if (/^(-?\d+([.,]\d+)?)?$/.test(tex)) return tex;
    return `\\(${tex.replace(/(?<=\d),(?=\d)/g, '{,}')}\\)`;
  } catch (error) {
    if (error instanceof Unconvertible) return null;
    throw error;
  }
}
