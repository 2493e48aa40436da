// A spreadsheet runs a CSV cell that starts like a formula, unless an apostrophe comes first. Text that
// already starts with such apostrophes gets one more, so that taking one off always gives the original.
export const guardFormula = (cell: string): string => cell.replace(/^(?='*[=+\-@\t\r＝＋－＠])/, "'");

export const unguardFormula = (cell: string): string => cell.replace(/^'(?='*[=+\-@\t\r＝＋－＠])/, '');
