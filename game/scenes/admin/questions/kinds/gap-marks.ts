// Work on the marks in the text of a question with gaps.
import { FORMAT_TAGS } from '../../../../../rules/questions/formatting.ts';
import { GAP_MARK } from '../../../../../rules/questions/kinds/gaps.ts';
import { splitMaths } from '../../../../../rules/questions/maths.ts';

export const markOf = (number: number): string => `[[${number}]]`;

export function renumbered(text: string): string {
  let count = 0;
  return text.replace(GAP_MARK, () => markOf(++count));
}

type Span = [start: number, end: number];

const spansOf = (text: string, pattern: RegExp): Span[] =>
  [...text.matchAll(pattern)].map(({ index, 0: found }) => [index, index + found.length]);

function formulasIn(text: string): Span[] {
  let end = 0;
  return splitMaths(text).flatMap((part): Span[] => {
    const start = end;
    end += typeof part === 'string' ? part.length : part.source.length;
    return typeof part === 'string' ? [] : [[start, end]];
  });
}

const WORD = /\d+(?:[.,/]\d+)+|[\p{L}\p{M}\p{N}·]+/gu;
const TAG = new RegExp(`</?(?:${FORMAT_TAGS.join('|')}|br)>`, 'g');
const ENTITY = /&(?:amp|lt|gt);/g;

/** What a selection in formatted text makes a gap of: itself without the space around it, or the cursor's word. Null if it cannot be one. */
export function gapSpan(text: string, [from, to]: Span): Span | null {
  const selected = text.slice(from, to);
  const span: Span | undefined = selected.trim()
    ? [to - selected.trimStart().length, from + selected.trimEnd().length]
    : spansOf(text, WORD).find(([start, end]) => start <= from && from <= end);
  if (!span) return null;
  const [start, end] = span;
  const touches = ([first, last]: Span): boolean => first < end && start < last;
  const cuts = (other: Span): boolean => touches(other) && (other[0] < start || end < other[1]);
  const tags = spansOf(text, TAG);
  const wholes = [...formulasIn(text), ...tags, ...spansOf(text, ENTITY)];
  const taken = tags.filter(touches).map((tag) => text.slice(...tag));
  const isBalanced = FORMAT_TAGS.every(
    (tag) =>
      taken.filter((one) => one === `<${tag}>`).length === taken.filter((one) => one === `</${tag}>`).length,
  );
  return spansOf(text, GAP_MARK).some(touches) || wholes.some(cuts) || !isBalanced ? null : span;
}
