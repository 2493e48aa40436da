import type { Language } from '../../../rules/locale.ts';
import type { Note, Place, Reading } from './reading.ts';
import { inWorksheet } from './sheets/reasons.ts';

/** Where a workbook has several worksheets, the reason starts with the name of its own. */
export const noteAt = ({ line, sheet }: Place, reason: string, language: Language): Note =>
  sheet === undefined ? { line, reason } : { line, sheet, reason: inWorksheet(sheet, reason)[language] };

/** As the API gives it. */
export const noteView = ({
  line,
  sheet,
  reason,
}: Note): { line: number; sheet: string | null; reason: string } => ({ line, sheet: sheet ?? null, reason });

/** Compares two places by their order in the file. */
export function byPlaceIn({ sheets = [] }: Pick<Reading, 'sheets'>): (one: Place, other: Place) => number {
  const order = new Map<Place['sheet'], number>(sheets.map(({ name }, at) => [name, at]));
  return (one, other) => (order.get(one.sheet) ?? 0) - (order.get(other.sheet) ?? 0) || one.line - other.line;
}
