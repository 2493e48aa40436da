import { FORMAT_TAGS } from '../../../rules/questions/formatting.ts';
import { GAP_MARK } from '../../../rules/questions/kinds/gaps.ts';
import { splitMaths } from '../../../rules/questions/maths.ts';

const LINE_BREAK = /\n|<br>/;
const LEADING_BREAKS = /^(\s|<br>)+/;
const TAG = new RegExp(`</?(?:${FORMAT_TAGS.join('|')})>`, 'g');

/** A first line with no gap is the heading. Formatting that goes on past it is opened again. */
export function splitHeading(text: string): { heading: string; body: string } {
  const outsideMaths = splitMaths(text).map((part) =>
    typeof part === 'string' ? part : ' '.repeat(part.source.length),
  );
  const end = outsideMaths.join('').search(LINE_BREAK);
  const heading = text.slice(0, Math.max(0, end));
  const open: string[] = [];
  for (const tag of heading.match(TAG) ?? []) {
    if (tag.startsWith('</')) open.pop();
    else open.push(tag);
  }
  // A line of code is no heading.
  if (end < 0 || heading.search(GAP_MARK) >= 0 || open.includes('<code>')) return { heading: '', body: text };
  return { heading, body: open.join('') + text.slice(end).replace(LEADING_BREAKS, '') };
}

/** The formatted text on either side of a gap, as far as its neighbours. */
export function around(body: string, place: number): [string, string] {
  const pieces = body.split(GAP_MARK);
  const at = pieces.findIndex((piece, index) => index % 2 === 1 && Number(piece) === place + 1);
  return [pieces[at - 1] ?? '', pieces[at + 1] ?? ''];
}
