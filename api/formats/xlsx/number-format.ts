/** The formats that a file names by id alone. The short date follows the computer's region, so it is given as ISO. */
export const BUILT_IN_FORMATS: Partial<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm',
  19: 'h:mm:ss',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss',
};

const TOKEN =
  /"[^"]*"|[\\_*].|\[[^\]]*\]|general|am\/pm|[#0?]+ [#0?]+\/[?\d]+|[#0?]+\/[?\d]+|[#0?][#0?,.]*(?:e[+-]0+)?|y+|m+|d+|h+|s+|./gi;
const MAX_FORMAT_LENGTH = 255;
const DAY_MS = 86_400_000;
const DAYS_BEFORE_1970 = 25_569;

/** A spreadsheet shows 15 digits, which hides the noise in 0.1 + 0.2. */
const general = (value: number): string => String(Number(value.toPrecision(15)));

function literal(token: string): string {
  if (token.startsWith('"')) return token.slice(1, -1);
  if (token.startsWith('\\')) return token.slice(1);
  if (token.startsWith('[')) return /^\[\$([^\]-]*)/.exec(token)?.[1] ?? '';
  return /^[_*]/.test(token) ? '' : token;
}

function fraction(value: number, token: string): string {
  const [, below = ''] = token.split('/');
  const whole = token.includes(' ') ? Math.floor(value) : 0;
  const rest = value - whole;
  const error = (denominator: number): number =>
    Math.abs(rest - Math.round(rest * denominator) / denominator);
  let best = Number(below) || 1;
  if (!Number(below))
    for (let each = 2; each < 10 ** Math.min(below.length, 3); each++)
      if (error(each) < error(best) - 1e-12) best = each;
  const above = Math.round(rest * best);
  if (above % best === 0) return String(whole + above / best);
  return `${whole ? `${whole} ` : ''}${above}/${best}`;
}

/** Thousands are not grouped: 1,234 and 1.234 each mean two things. */
function digits(value: number, token: string): string {
  if (token.includes('/')) return fraction(value, token);
  const [mantissa = '', exponent] = token.split(/e/i);
  const [whole = '', decimals = ''] = mantissa.replaceAll(',', '').split('.');
  const most = Math.min(decimals.length, 20);
  if (exponent) return value.toExponential(most).toUpperCase();
  const zeros = (part: string): number => Math.min(part.split('0').length - 1, 20);
  return Number(general(value)).toLocaleString('en', {
    useGrouping: false,
    minimumIntegerDigits: Math.max(zeros(whole), 1),
    minimumFractionDigits: zeros(decimals),
    maximumFractionDigits: most,
  });
}

function dateText(days: number, tokens: string[], language: string): string {
  const date = new Date(Math.round(((days - DAYS_BEFORE_1970) * DAY_MS) / 1000) * 1000);
  if (Number.isNaN(date.getTime())) return general(days);
  const named = (parts: Intl.DateTimeFormatOptions): string =>
    date.toLocaleString(language, { ...parts, timeZone: 'UTC' });
  const parts = tokens.map((token, at) => {
    const padded = (value: number): string => String(value).padStart(token.length, '0');
    const length = token.length === 3 ? 'short' : 'long';
    if (/^\[h+\]$/i.test(token)) return String(Math.floor(days * 24 + 1e-9));
    if (/^am\/pm$/i.test(token)) return '';
    switch (token[0]?.toLowerCase()) {
      case 'y':
        return String(date.getUTCFullYear()).slice(token.length > 2 ? 0 : -2);
      case 'd':
        return token.length > 2 ? named({ weekday: length }) : padded(date.getUTCDate());
      case 'h':
        return padded(date.getUTCHours());
      case 's':
        return padded(date.getUTCSeconds());
      case 'm':
        if (tokens[at - 1] === ':' || tokens[at + 1] === ':') return padded(date.getUTCMinutes());
        return token.length > 2 ? named({ month: length }) : padded(date.getUTCMonth() + 1);
      default:
        return literal(token);
    }
  });
  return parts.join('');
}

export interface NumberFormat {
  /** The number as the spreadsheet shows it. */
  show: (value: number) => string;
  /** Whether it shows a month without the day or without the year. */
  isPartialDate: boolean;
}

/** `epoch` is the day that the workbook counts dates from, in days after the usual one. */
export function numberFormat(code: string, epoch: number, language: string): NumberFormat {
  const all: string[] = code.slice(0, MAX_FORMAT_LENGTH).match(TOKEN) ?? [];
  const tokens = all.includes(';') ? all.slice(0, all.indexOf(';')) : all;
  const has = (pattern: RegExp): boolean => tokens.some((token) => pattern.test(token));
  if (has(/^[ymdhs]/i))
    return {
      show: (value) => dateText(value + epoch, tokens, language).trim(),
      isPartialDate: has(/^d/i) !== has(/^y/i) && has(/^m/i),
    };
  const first = tokens.findIndex((token) => /^([#0?]|general)/i.test(token));
  const show = (value: number): string => {
    if (first < 0) return general(value);
    const size = Math.abs(value) * (tokens.includes('%') ? 100 : 1);
    const parts = tokens.map((token, at) => {
      if (at !== first) return literal(token);
      return /^g/i.test(token) ? general(size) : digits(size, token);
    });
    return (value < 0 ? '-' : '') + parts.join('').trim();
  };
  return { show, isPartialDate: false };
}
