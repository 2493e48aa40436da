import { parseFormatted, type TextNode } from '../../rules/questions/formatting.ts';
import { splitMaths } from '../../rules/questions/maths.ts';
import { SPOKEN_LANGUAGES, SPOKEN_SIGNS } from '../text/spoken-maths.ts';

type Say = (sign: string) => string;

// prettier-ignore
const SIGN_OF_TEX = new Map(Object.entries({
  '-': '−', '*': '×', times: '×', cdot: '×', div: '÷', ne: '≠', neq: '≠', approx: '≈', lt: '<', gt: '>',
  le: '≤', leq: '≤', ge: '≥', geq: '≥', pm: '±', circ: '°', infty: '∞', to: '→', rightarrow: '→',
}));
const TEX_TOKEN = /\\(?:text|mathrm|operatorname)\s*\{[^{}]*\}|\\[a-z]+|\\.|\d+(?:(?:[.,]|\{,\})\d+)?|\S/gi;
const SILENT = /^(\\(left|right|displaystyle|q?quad|math\w+|overline|[,;:! \\])|[&}_])$/;

function power(exponent: string, say: Say): string {
  if (exponent.trim() === say('°').trim()) return exponent;
  const sign = ['²', '³'][['2', '3'].indexOf(exponent.trim())];
  return sign ? say(sign) : `${say('^')}${exponent}, `;
}

function spokenTex(tex: string, say: Say): string {
  const tokens: string[] = tex.match(TEX_TOKEN) ?? [];
  function until(end: string | null): string[] {
    const parts = [];
    while (tokens.length > 0 && tokens[0] !== end) parts.push(next());
    tokens.shift();
    return parts;
  }
  /** A sum under a bar or a root is said in brackets, or "a plus b over 2" would mean two things. */
  function operand(): string {
    const said = next();
    const isSum = ['+', '−'].some((sign) => said.trim().includes(say(sign)));
    return isSum ? say('(') + said + say(')') : said;
  }
  function next(): string {
    const token = tokens.shift() ?? '';
    if (token === '{') return until('}').join(' ');
    if (token === '^') return power(operand(), say);
    if (/^\\[dt]?frac$/.test(token)) return `${operand()}${say('/')}${operand()}, `;
    if (token === '\\sqrt' && tokens[0] !== '[') return `${say('√')}${operand()}, `;
    if (token === '\\sqrt') return `${say('root')}${until(']').slice(1).join(' ')}${say('of')}${operand()}, `;
    if (SILENT.test(token)) return '';
    const name = token.replace(/^\\(?:\w+\s*\{(.*)\})?/s, '$1').replace('{,}', ',');
    return say(SIGN_OF_TEX.get(name) ?? name);
  }
  return until(null).join(' ');
}

/** Outside a formula, a hyphen or a slash is seldom maths. */
const spokenWords = (words: string, say: Say): string =>
  words
    .replace(/_{2,}/g, say('gap'))
    .replace(/(?<=\d) - (?=\d)|(?<=^|[\s(])-(?=\d)/g, '−')
    .replace(/[+−×÷=≠≈≤≥±²³√]|(?<= )[<>](?= )/g, say);

function spokenNode(node: TextNode, say: Say): string {
  if (typeof node === 'string')
    return splitMaths(node)
      .map((part) => (typeof part === 'string' ? spokenWords(part, say) : ` ${spokenTex(part.tex, say)} `))
      .join('');
  const inside = node.children.map((child) => spokenNode(child, say)).join('');
  // A raised ending, as in 1st, is no power.
  if (node.tag === 'sup' && !/^(st|nd|rd|th|er|[oaºª])$/.test(inside)) return power(inside, say);
  // A question may be about its underlined word, and a struck one is not meant.
  if (node.tag === 'u' || node.tag === 's') return `, ${say(`<${node.tag}>`)}: ${inside}, `;
  return node.tag === 'sub' ? ` ${inside} ` : inside;
}

/** Formatted text as a voice should say it: no markup, and its maths in words. */
export function spoken(formattedText: string, language: string): string {
  const column = SPOKEN_LANGUAGES.indexOf(language.split('-')[0] ?? '');
  const say: Say = (sign) => ` ${SPOKEN_SIGNS[sign]?.[column] ?? sign} `;
  return parseFormatted(formattedText)
    .map((node) => spokenNode(node, say))
    .join('')
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,.?:])|^, /g, '')
    .replace(/,(?=[,.?]| ?$)/g, '')
    .trim();
}
