// Keys that stand beside each option or on it, in place of a column that names the right ones.
import { parseNumber } from '../../../../rules/questions/numbers.ts';
import { BadEntry } from '../reasons.ts';
import { yesOrNo } from './cell-values.ts';
import { holdsForMost, isFilled } from './grid.ts';
import { unknownMark } from './reasons.ts';
import type { RowCells } from './row-cells.ts';
import { columnsWith, type Table } from './table.ts';

export interface MarkedOptions {
  options: string[];
  right: string[];
  /** Each right one is worth all the points. */
  anyOneRight?: boolean;
}

const FULL_MARKS = 100;
const SIGN = /^\s*[*✓✔✅]\s*(?=[^\s*])|(?<=[^\s*])\s?(?:[*✓✔✅]|\((?:correct[ao]?|right)\))\s*$/iu;

function weightIn(cell = ''): number {
  const mark = cell.trim();
  const weight = parseNumber(mark.replace('%', ''));
  if (weight !== null) return weight;
  if (/^([xs*✓✔✅]|y|ok|right|correct[aeo]?)$/iu.test(mark) || yesOrNo(mark)) return 1;
  if (/^([n✗✘❌-]?|wrong|incorrect[aeo]?)$/iu.test(mark) || yesOrNo(mark) === false) return 0;
  throw new BadEntry(unknownMark(mark));
}

function byColumns(table: Table): (cells: RowCells) => MarkedOptions {
  const columns = columnsWith(table, 'IS_RIGHT').map((at) => ({
    at,
    option: table.roles.lastIndexOf('OPTION', at),
  }));
  return ({ row: { cells }, filled }) => {
    const weighed = columns.flatMap(({ at, option }) => {
      const text = cells[option];
      return isFilled(text) ? { text, weight: weightIn(cells[at]) } : [];
    });
    const most = Math.max(...weighed.map(({ weight }) => weight));
    // Beside a whole answer, one that earns a part is not right.
    const isRight = (weight: number): boolean =>
      most === FULL_MARKS || most === 1 ? weight === most : weight > 0;
    return {
      options: filled('OPTION'),
      right: weighed.filter(({ weight }) => isRight(weight)).map(({ text }) => text),
      anyOneRight: most === FULL_MARKS,
    };
  };
}

function bySigns({ filled }: RowCells): MarkedOptions {
  const given = filled('OPTION');
  const signed = given.filter((option) => SIGN.test(option));
  const bare = (option: string): string => option.replace(SIGN, '');
  return signed.length < given.length
    ? { options: given.map(bare), right: signed.map(bare) }
    : { options: given, right: [] };
}

/** Null for a table that marks its options in neither way. A star counts only where most rows have one. */
export function optionMarkReader(
  table: Table,
  rows: RowCells[],
): ((cells: RowCells) => MarkedOptions) | null {
  if (table.roles.includes('IS_RIGHT')) return byColumns(table);
  const isKeyless = !table.roles.includes('RIGHT_ANSWER') && !table.roles.includes('WRONG_ANSWER');
  return isKeyless && holdsForMost(rows, (cells) => bySigns(cells).right.length > 0) ? bySigns : null;
}
