import { format, getFormatDateInfo, getFormatFromId, isValidFormat, tokenize } from 'numfmt';

const MAX_FORMAT_LENGTH = 255;
const CURRENCY_AND_REGION = /^\[\$([^\]-]*).*/;
/** The short date follows the computer's region, so it is given as ISO. */
const REGIONAL: Partial<Record<number, string>> = { 14: 'yyyy-mm-dd', 22: 'yyyy-mm-dd h:mm' };

/** The format that a file names by its id alone. */
export const builtInFormat = (id: number): string => REGIONAL[id] ?? getFormatFromId(id);

export interface NumberFormat {
  /** As the spreadsheet shows it, but with a decimal point, a minus sign and no grouping. */
  show: (value: number) => string;
  /** Whether it shows a month without the day or without the year. */
  isPartialDate: boolean;
}

/** All 15 digits, where a column of the usual width would show 11. */
const GENERAL: NumberFormat = {
  show: (value) => String(Number(value.toPrecision(15))),
  isPartialDate: false,
};

/** `epoch` is the day that the workbook counts dates from, in days after the usual one. */
export function numberFormat(code: string, epoch: number, language: string): NumberFormat {
  if (code.length > MAX_FORMAT_LENGTH || /^(general|@)?$/i.test(code) || !isValidFormat(code)) return GENERAL;
  // The later sections show a negative number in brackets, and zero as a dash.
  const tokens = tokenize(code).filter(({ type }) => !['GROUP', 'CONDITION'].includes(type));
  const end = tokens.findIndex(({ type }) => type === 'BREAK');
  const pattern = tokens
    .slice(0, end < 0 ? undefined : end)
    .map(({ raw }) => raw.replace(CURRENCY_AND_REGION, '"$1"'))
    .join('');
  if (!pattern || !isValidFormat(pattern)) return GENERAL;
  const { type, year, month, day } = getFormatDateInfo(pattern);
  const [shift, locale] = type.startsWith('date') ? [epoch, language] : [0, 'en'];
  return {
    show: (value) =>
      format(pattern, value + shift, { locale, throws: false })
        .replace(/ +/g, ' ')
        .trim(),
    isPartialDate: month && day !== year,
  };
}
