// A table of figures often has a header and a total, neither of which is asked.
import { readingsOf } from '../../questions/numbers.ts';
import type { Pair } from '../paste.ts';

const TOTAL = /^(?:(?:grand? |suma? )?total(?:s|es)?(?: general)?|suma?) ?:?$/i;
const FEWEST_FIGURES = 3;
const LONGEST_FIGURE = 30;

const isFigure = ({ right }: Pair): boolean =>
  right.length < LONGEST_FIGURE && readingsOf(right.replace(/ ?[%€$£]$/, '')).length > 0;

export const namesTotal = (text: string): boolean => TOTAL.test(text.trim());

/** Whether the first row has words where all the others have a figure. */
export const headsFigures = ([first, ...others]: Pair[]): boolean =>
  others.length >= FEWEST_FIGURES && /^\p{L}{3}\D*$/u.test(first?.right ?? '') && others.every(isFigure);

/** The last row, if it is the total. `total, total` is a pair of words like any other. */
export function totalOf(rows: Pair[]): Pair | null {
  const last = rows.at(-1);
  return last && namesTotal(last.left) && isFigure(last) ? last : null;
}
