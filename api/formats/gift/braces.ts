// Which of a question's braces hold answers. Maths and code bring their own, which people do not escape.
import { splitMaths } from '../../../rules/questions/maths.ts';
import { NO_BRACES, UNCLOSED_BRACE } from '../shared/entry-reasons.ts';
import { BadEntry } from '../shared/reasons.ts';
import { ANSWERS_START } from './blocks.ts';
import { masked } from './syntax.ts';

export const BARE_ANSWERS = /^[^\S\n]*(~.+\n[^\S\n]*=|=.+\n[^\S\n]*~)/m;
/** In a text with no braces, these tell a question that lost them from a description. */
const STRAY_ANSWERS =
  /\s=\S[^\n=]{0,200}\s~\S|\s~\S[^\n~]{0,200}\s=\S|\n[^\S\n]*[=~]\p{L}|[=~][^\n=~]{0,200}\s*\}$/u;
const CODE = /<(pre|code)\b(?:(?!<\1\b).){1,10000}?<\/\1>|```[^`]+```/gis;
const MARKED = /\{\s*[=~#]/;
const MARKED_HERE = new RegExp(ANSWERS_START.source, 'iy');

export interface Braces {
  start: number;
  end: number;
}

const blanked = (text: string): string => (MARKED.test(text) ? text : '_'.repeat(text.length));

const maskOf = (source: string): string =>
  splitMaths(masked(source).replace(CODE, blanked))
    .map((part) => (typeof part === 'string' ? part : blanked(part.source)))
    .join('');

/** The outermost pairs, but for those of a program that hold a gap. */
function pairsIn(mask: string): (Braces & { isMarked: boolean })[] {
  const found: (Braces & { isMarked: boolean })[] = [];
  const open: { start: number; isMarked: boolean; foundBefore: number }[] = [];
  let marked = 0;
  for (const { 0: brace, index } of mask.matchAll(/[{}]/g)) {
    if (brace === '{') {
      MARKED_HERE.lastIndex = index;
      const isMarked = MARKED_HERE.test(mask) && mask[index - 1] !== '^';
      open.push({ start: index, isMarked, foundBefore: found.length });
      continue;
    }
    const own = open.pop();
    if (!own || (!own.isMarked && marked > own.foundBefore)) continue;
    found.length = own.foundBefore;
    found.push({ start: own.start, end: index, isMarked: own.isMarked });
    if (own.isMarked) marked = found.length;
  }
  if (open.length > 0 && (marked === 0 || open.some(({ isMarked }) => isMarked)))
    throw new BadEntry(UNCLOSED_BRACE);
  return found;
}

/** None for a description. */
export function answerBraces(source: string): Braces[] {
  const mask = maskOf(source);
  const all = pairsIn(mask);
  const marked = all.filter(
    ({ start, end, isMarked }) => isMarked || /^[^;~]*~[^;]*$/.test(mask.slice(start, end)),
  );
  if (marked.length > 0) return marked;
  if (BARE_ANSWERS.test(mask) || (all.length === 0 && STRAY_ANSWERS.test(mask)))
    throw new BadEntry(NO_BRACES);
  return all.slice(-1);
}
