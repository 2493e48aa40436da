/** Reads a decimal comma or point. Null when it is not a number. */
export function parseNumber(typed: string): number | null {
  const text = typed.replace(/\s/g, '').replaceAll('−', '-').replace(',', '.');
  const value = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : null;
}
