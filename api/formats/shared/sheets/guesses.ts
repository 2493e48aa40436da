// What a cell is, where the sheet does not say.
import { keyValue } from '../../../../rules/questions/numbers.ts';
import { folded } from '../words.ts';
import { ANSWER_ROLES } from './headers.ts';
import type { RowCells } from './row-cells.ts';
import type { Table } from './table.ts';

const DIGITS = "(?:\\d{1,3}(?:[.,'’\\s]\\d{3})+|\\d+)";
const AMOUNT = new RegExp(
  `^[-−–]?\\s?(?:${DIGITS}(?:[.,'’]\\d+)?|[.,]\\d+|(?:\\d+ )?\\d+ ?/ ?\\d+|\\d* ?[¼-¾⅐-⅞])$`,
);
/** A zero in front, or more digits than a number keeps. */
const CODE = /(?:^|\/)0\d|\d{16}/;
const ASKS_FOR_CODE =
  /\b(post(al|code)|zip|pin|ip|isbn|dni|(tele)?phone|telefono?|version?|versio|binar(y|io?)|password|contrase(na|nya)|time signature|compas)\b/;
const ASKS_TO_SIMPLIFY = /simplif|simplest|lowest terms|irredu|\bredu(ce|eix|cir|ir)/;

/** Whether an answer is an amount, which may be typed in other ways, and not a code such as `007`. */
export function isAmount(answer: string, question: string): boolean {
  const written = answer.trim();
  if (written.length > 40 || !AMOUNT.test(written) || CODE.test(written)) return false;
  return keyValue(written) !== null && !ASKS_FOR_CODE.test(folded(question));
}

/** Then the fraction in the question is no answer to it. */
export const asksToSimplify = (question: string, answers: string[]): boolean =>
  answers.some((answer) => answer.includes('/')) && ASKS_TO_SIMPLIFY.test(folded(question));

const MONTH =
  '(?:jan|ene|gen|febr?|mar[cç]?|a[bp]r|may|maig?|juny?|jul|aug|ago?|sept?|set|oct|nov|d[ei]c|des)\\.?';
const PARTIAL_DATE = new RegExp(`^(?:\\d\\d?[-/](?:de |d['’])?${MONTH}|${MONTH}[-/]\\d\\d)$`, 'i');
const WHOLE_DATE = /^(?:\d\d?\/\d\d?\/(?:\d\d){1,2}|\d{4}-\d\d-\d\d)$/;
const FRACTION = /^\d+\/\d+$/;

/** The cells that a spreadsheet seems to have turned into dates, as it does with a typed 1/2. */
export function mistakenDates({ roles }: Table, { row, first }: RowCells): string[] {
  const answers = row.cells
    .filter((_, at) => ANSWER_ROLES.includes(roles[at] ?? 'IGNORE'))
    .map((cell) => cell.trim());
  const isOfFractions = (): boolean =>
    answers.some((cell) => FRACTION.test(cell)) || /\bfrac[ct]i/i.test(first('TEXT'));
  return [
    ...new Set([
      ...(row.partialDates ?? []).flatMap((at) => (roles[at] === 'IGNORE' ? [] : (row.cells[at] ?? []))),
      ...answers.filter((cell) => PARTIAL_DATE.test(cell) || (WHOLE_DATE.test(cell) && isOfFractions())),
    ]),
  ];
}

/** As Excel, LibreOffice and Google Sheets show them in English, Spanish and Catalan. */
const FORMULA_ERROR =
  /^(?:#[¡¿]?(?:DIV\/0|REF|NUM|NÚM|NULL?O?|VALUE|VALOR|NAME|NOM(?:BRE)?|ERROR)[!?]|#N\/[AD]|Err:\d{3})$/;
const OF_SPREADSHEETS = /error|excel|\bcalc\b|sheet|(?:hoja|full) de calcul|celda|cel.la\b|=[a-z]/;

/** An answer that a spreadsheet lost, as it does with a typed `-ing`, unless errors are what is asked about. */
export function formulaErrorIn({ roles }: Table, { row, first }: RowCells): string | undefined {
  const error = row.cells.find(
    (cell, at) =>
      FORMULA_ERROR.test(cell) && (roles[at] === 'TEXT' || ANSWER_ROLES.includes(roles[at] ?? 'IGNORE')),
  );
  if (!error || error === first('TEXT')) return error;
  return OF_SPREADSHEETS.test(folded(`${first('SUBJECT')} ${first('TEXT')}`)) ? undefined : error;
}
