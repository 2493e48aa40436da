import { splitMaths } from '../../../rules/questions/maths.ts';

const ESCAPE = /\\([\\:#={}~])/g;
export const FORMAT = /^\s*\[(html|moodle|plain|markdown)\]/i;
const TEX_AFTER_N = /^(e|eq|u|abla|ot|otin|leq|geq)(?![a-z])/;

export const TRUTH = 'T|F|TRUE|FALSE|V|VERDADERO|FALSO|CERT|FALS';

/** The text at the same length, without the characters that are escaped or part of an entity. */
export const masked = (gift: string): string =>
  gift.replace(ESCAPE, '__').replace(/&#(?=\d+;|x[\da-f]+;)/gi, '__');

/** The text up to a mark that is not escaped, and the rest. */
export function cutAt(gift: string, mark: string): [string, string] {
  const index = masked(gift).indexOf(mark);
  return index < 0 ? [gift, ''] : [gift.slice(0, index), gift.slice(index + mark.length)];
}

export function unescapeGift(gift: string): string {
  const hasMaths = gift.includes('\\n') && splitMaths(gift).length > 1;
  return gift.replace(/\\([\\:#={}~n])/g, (escape, character: string, index: number) => {
    if (character !== 'n') return character;
    // People write \neq in maths without doubling the backslash.
    return hasMaths && TEX_AFTER_N.test(gift.slice(index + 2, index + 8)) ? escape : '\n';
  });
}

export const escapeGift = (text: string): string =>
  text.replace(/[\\:#={}~]/g, '\\$&').replaceAll('\n', '\\n');

/** Takes a leading `[html]` or the like off a text. */
export function withFormat(gift: string, inherited?: string): { text: string; format: string | undefined } {
  const [mark = '', format] = FORMAT.exec(gift) ?? [];
  return { text: unescapeGift(gift.slice(mark.length)).trim(), format: format?.toLowerCase() ?? inherited };
}
