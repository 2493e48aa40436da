// A formula as its form holds it: what was typed, with fractions, powers, subscripts and roots in between.

export type Shape = 'fraction' | 'power' | 'subscript' | 'root';

export interface Piece {
  shape: Shape;
  /** A fraction's numerator and denominator, a root's index and what is under it, or the one part of the others. */
  parts: Row[];
}

/** It starts and ends with a text, and has one between any two pieces. */
export type Row = (string | Piece)[];

// prettier-ignore
const COMMAND_OF_SIGN: Record<string, string> = {
  '×': 'times', '÷': 'div', '·': 'cdot', '±': 'pm', '≤': 'le', '≥': 'ge', '≠': 'ne', '≈': 'approx', '∞': 'infty',
  '→': 'to', '∠': 'angle', '∈': 'in', '∪': 'cup', '∩': 'cap', '…': 'ldots', '\\': 'backslash', '~': 'sim',
  'π': 'pi', 'α': 'alpha', 'β': 'beta', 'γ': 'gamma', 'θ': 'theta', 'λ': 'lambda', 'μ': 'mu', 'Δ': 'Delta', 'Ω': 'Omega',
};
const FUNCTIONS = ['sin', 'cos', 'tan', 'log', 'ln'];
const ESCAPED = '%#&$_{}';

const TYPED_OF_TEX = new Map<string, string>([
  ...Object.entries(COMMAND_OF_SIGN).map(([sign, name]) => [`\\${name}`, sign] as const),
  ...FUNCTIONS.map((name) => [`\\${name}`, ` ${name} `] as const),
  ...[...ESCAPED].map((sign) => [`\\${sign}`, sign] as const),
  ...Object.entries({ '\\leq': '≤', '\\geq': '≥', '\\neq': '≠', '\\lt': '<', '\\gt': '>' }),
  ...Object.entries({ '\\rightarrow': '→', '\\ ': ' ', '\\,': ' ', '{,}': ',' }),
  ...Object.entries({ '\\left(': '(', '\\right)': ')', '^\\circ': '°', '^{\\circ}': '°' }),
]);

const TYPED_TOKEN = /\p{Script=Latin}+|(?<=\d),(?=\d)|(?<=[\p{L}\d]) +(?=[\p{L}\d])|\S/gu;

function texOfTyped(typed: string): string {
  const tokens = [...typed.matchAll(TYPED_TOKEN)];
  return tokens
    .map(({ 0: token, index }, place) => {
      const isByFunction = [place - 1, place + 1].some((at) => FUNCTIONS.includes(tokens[at]?.[0] ?? ''));
      if (token.startsWith(' ')) return isByFunction ? '' : '\\ ';
      if (token === ',') return /^\d,\d$/.test(typed.slice(index - 1, index + 2)) ? '{,}' : ',';
      if (token === '*') return '\\times ';
      if (token === '^') return '\\wedge ';
      if (ESCAPED.includes(token)) return `\\${token}`;
      const command = FUNCTIONS.includes(token) ? token : COMMAND_OF_SIGN[token];
      if (typeof command === 'string') return `\\${command} `;
      // A few letters are variables, and more are a word.
      return /^[a-z]{1,3}$|^\P{L}$/iu.test(token) ? token : `\\text{${token}}`;
    })
    .join('');
}

function texOfPiece({ shape, parts }: Piece): string {
  const [first = '', second = ''] = parts.map(texOf);
  if (shape === 'fraction') return `\\frac{${first}}{${second}}`;
  if (shape === 'root') return first ? `\\sqrt[${first}]{${second}}` : `\\sqrt{${second}}`;
  return `${shape === 'power' ? '^' : '_'}{${first}}`;
}

function hasPairedBrackets(row: Row): boolean {
  let open = 0;
  for (const sign of row.filter((one) => typeof one === 'string').join(''))
    if ((open += Number(sign === '(') - Number(sign === ')')) < 0) return false;
  return open === 0;
}

export function texOf(row: Row): string {
  const isTall =
    row.some((one) => typeof one !== 'string' && one.shape === 'fraction') && hasPairedBrackets(row);
  const grown = (tex: string): string =>
    isTall ? tex.replaceAll('(', '\\left(').replaceAll(')', '\\right)') : tex;
  return row
    .map((one) => (typeof one === 'string' ? grown(texOfTyped(one)) : texOfPiece(one)))
    .join('')
    .replace(/(?<=\\[a-z]+) (?![a-z])/gi, '');
}

/** Joins texts that meet, and puts an empty one wherever a row lacks it. */
export function rowOf(items: Row): Row {
  const row: Row = [''];
  for (const item of items)
    if (typeof item === 'string') row.push(`${row.pop() as string}${item}`);
    else row.push(item, '');
  return row;
}

const TEX_TOKEN = /\\text\{[\p{L} ]+\}|\\left\(|\\right\)|\^\\circ|\^\{\\circ\}|\{,\}|\\[a-z]+|\\.|\S/giu;

class BeyondTheForm extends Error {}

/** Null for TeX that the form could not write back, such as a matrix. That is edited as it is written. */
export function readTex(tex: string): Row | null {
  const tokens: string[] = tex.match(TEX_TOKEN) ?? [];
  function until(end: string | undefined): Row {
    const items: Row = [];
    while (tokens[0] !== end) items.push(...next());
    tokens.shift();
    return rowOf(items);
  }
  const part = (): Row => rowOf(next());
  function next(): Row {
    const token = tokens.shift();
    if (token === '{') return until('}');
    if (token === '^' || token === '_')
      return [{ shape: token === '^' ? 'power' : 'subscript', parts: [part()] }];
    if (token === '\\frac' || token === '\\dfrac') return [{ shape: 'fraction', parts: [part(), part()] }];
    if (token === '\\sqrt') {
      const index = tokens[0] === '[' && tokens.shift() ? until(']') : [''];
      return [{ shape: 'root', parts: [index, part()] }];
    }
    if (token?.startsWith('\\text{')) return [token.slice('\\text{'.length, -1)];
    const typed = token && (TYPED_OF_TEX.get(token) ?? (/^[^\\}&#$%~*]$/u.test(token) && token));
    if (!typed) throw new BeyondTheForm();
    return [typed];
  }
  try {
    return until(undefined);
  } catch (error) {
    if (error instanceof BeyondTheForm) return null;
    throw error;
  }
}

export const isBlank = (row: Row): boolean =>
  row.every((one) => (typeof one === 'string' ? one.trim() === '' : one.parts.every(isBlank)));

/** A piece around what was selected. A fraction takes `3/4` as both its parts. */
export function pieceOf(shape: Shape, selected: string): Piece {
  if (shape === 'root') return { shape, parts: [[''], [selected]] };
  if (shape !== 'fraction') return { shape, parts: [[selected]] };
  // In `1/2 + 1/3` or `a + b/c`, no one bar is over all the rest.
  const [, above = selected, below = ''] = /^([\p{L}\d.,]+)\/([\p{L}\d.,]+)$/u.exec(selected) ?? [];
  return { shape, parts: [[above], [below]] };
}

/** Where a text is: its place in its row, after the place of each piece and part that it is inside. */
export type Path = number[];

/** The row, with the item at a path replaced by others. */
export function replacedAt(row: Row, [place = 0, part, ...rest]: Path, items: Row): Row {
  return rowOf(
    row.flatMap((one, index) => {
      if (index !== place) return [one];
      if (part === undefined || typeof one === 'string') return items;
      return [
        { ...one, parts: one.parts.map((own, at) => (at === part ? replacedAt(own, rest, items) : own)) },
      ];
    }),
  );
}
