import { COLUMN_ROLES, type ColumnRole } from '../reading.ts';
import { itemsIn } from './cell-values.ts';
import { isFilled, type Row } from './grid.ts';
import { wordsOf } from './headers.ts';
import { columnsWith, type Table } from './table.ts';

/** A row's cells by the role of their columns. */
export interface RowCells {
  row: Row;
  /** Its Kind cell, or else what the table says for all its rows. */
  kind: string;
  /** With the empty ones. */
  all: (role: ColumnRole) => string[];
  filled: (role: ColumnRole) => string[];
  /** Trimmed, and empty when there is none. */
  first: (role: ColumnRole) => string;
}

export function cellsByRole(table: Table): (row: Row) => RowCells {
  const columns = new Map(COLUMN_ROLES.map((role) => [role, columnsWith(table, role)]));
  const [wrong = [], option = [], pair = []] = (['WRONG_ANSWER', 'OPTION', 'PAIR'] as const).map((role) =>
    columns.get(role),
  );
  // A lone column such as "Options" or "Wrong answers" holds a whole list in each cell.
  const lists = [
    ...(pair.length === 1 ? pair : []),
    ...(option.length === 1 && wrong.length === 0 ? option : []),
    ...(wrong.length === 1 ? wrong.filter((at) => wordsOf(table.headers[at] ?? '').endsWith('s')) : []),
  ];
  return (row) => {
    const all = (role: ColumnRole): string[] => {
      const own = columns.get(role) ?? [];
      const cells = own.map((at) => row.cells[at] ?? '');
      return lists.includes(own[0] ?? -1) ? cells.flatMap(itemsIn) : cells;
    };
    const first = (role: ColumnRole): string => all(role).find(isFilled)?.trim() ?? '';
    return {
      row,
      kind: first('KIND') || table.kind,
      all,
      filled: (role) => all(role).filter(isFilled),
      first,
    };
  };
}
