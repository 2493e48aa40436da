// Finds the one sign that parts a list's two columns, and where it does so in each row.
import { groupBy } from '../../lists.ts';

export interface Cut {
  end: number;
  start: number;
  /** The same for all the ways to write one separator. */
  sign: string;
  /** How many of its two sides have a space. */
  spaces: number;
}

const SPACES = '  ';
const HYPHEN = '-';
const DASH = '–';
const ANY_OTHER = '';
/** From the likeliest to be a separator to the likeliest to be part of a term. */
const ORDER = ['\t', ANY_OTHER, '|', '=', DASH, ';', ':', SPACES, ',', '/', HYPHEN];
const SIGNS =
  /\t[\t ]*|(?<=[\p{L}\p{N}.?!)"”]) {2,}(?=[\p{L}\p{N}"“(¿¡ǂ])|[^\p{L}\p{N}\p{M}\s"“”«»'’‘()[\]¿¡?!.…ǂ\ufffc]+|(?<!\.)\.{3,}(?= ?\p{L})/gu;
const QUOTED =
  /(?<=^|[\t,;|] ?)"(?:[^"]|""){1,2000}"(?=\s*(?:$|[^\p{L}\p{N}\s]|\t))|^“[^“”]{1,500}”|\([^()\t]{1,200}\)/gu;
/** In `C++,language` and `ending,-ish` the comma alone is the separator. */
const BESIDE_A_TERMS_SIGN = /(?<=^[^|;,]{1,12})[|;,]$|^[,;|](?=[-+<$€#@−])/;

const blot = ({ length }: string): string => 'ǂ'.repeat(length);

function signOf(found: string, spaces: number): string {
  if (found.startsWith('\t')) return '\t';
  if (found.startsWith(' ')) return SPACES;
  if (found.startsWith('...')) return '...';
  if (/^[-–—−]$/.test(found)) return found === HYPHEN && spaces === 0 ? HYPHEN : DASH;
  return found;
}

/** Every place where a row might be parted, outside its quotes and brackets. */
export function cutsIn(shielded: string): Cut[] {
  const row = /["“(]/.test(shielded) ? shielded.replace(QUOTED, blot) : shielded;
  const cuts: Cut[] = [];
  for (const { 0: whole, index } of row.matchAll(SIGNS)) {
    const { 0: found = whole, index: offset = 0 } = BESIDE_A_TERMS_SIGN.exec(whole) ?? {};
    const [end, start] = [index + offset, index + offset + found.length];
    const spaces = Number(row[end - 1] === ' ') + Number(row[start] === ' ');
    const isInTerm =
      /^\d[:/-]\d$/.test(row.slice(end - 1, start + 1)) ||
      (/^[·%°]$/.test(found) && spaces < 2) ||
      found.startsWith('__');
    if (end > 0 && !isInTerm) cuts.push({ end, start, sign: signOf(found, spaces), spaces });
  }
  return cuts;
}

export interface Separator {
  sign: string;
  /** How it is usually spaced, which tells it from the same sign inside a term. */
  spaces: number;
  /** The share of rows that have it. */
  coverage: number;
  /** The file names it, so it parts wherever it stands outside quotes, and cells may be empty. */
  isDeclared?: boolean;
}

const SAMPLE_ROWS = 300;
const NEARLY_AS_COMMON = 0.75;

const rank = (sign: string): number => ORDER.indexOf(ORDER.includes(sign) ? sign : ANY_OTHER);

export function separatorOf(rows: string[]): Separator | null {
  const sample = rows.slice(0, SAMPLE_ROWS);
  // Only a row's first use of a sign counts, as a definition may have any number of commas.
  const firsts = sample.flatMap((row) =>
    [...groupBy(cutsIn(row), ({ sign }) => sign).values()].flatMap((cuts) => cuts[0] ?? []),
  );
  const candidates = [...groupBy(firsts, ({ sign }) => sign)].map(([sign, cuts]) => ({
    sign,
    spaces: cuts.map(({ spaces }) => spaces).sort()[cuts.length >> 1] ?? 0,
    coverage: cuts.length / sample.length,
  }));
  const most = candidates.reduce((best, { coverage }) => Math.max(best, coverage), 0);
  const likely = candidates.filter(({ coverage }) => coverage >= NEARLY_AS_COMMON * most);
  return (
    likely.sort((one, other) => rank(one.sign) - rank(other.sign) || other.coverage - one.coverage)[0] ?? null
  );
}

/** A row that lacks the list's own separator may have another that no term holds. */
const isPlain = ({ sign, spaces }: Cut): boolean =>
  sign === '\t' || ([DASH, '=', '→'].includes(sign) && spaces === 2);

function everyUseOf(sign: string, row: string): Cut[] {
  const cuts: Cut[] = [];
  let isQuoted = false;
  for (let at = 0, cellStart = 0; at < row.length; at++) {
    if (row[at] === '"' && row[cellStart] === '"') isQuoted = !isQuoted;
    if (isQuoted || !row.startsWith(sign, at)) continue;
    cellStart = at + sign.length;
    cuts.push({ end: at, start: cellStart, sign, spaces: 0 });
  }
  return cuts;
}

/** The places where the separator parts this row. */
export function cutsAt({ sign, spaces, isDeclared }: Separator, row: string): Cut[] {
  if (isDeclared) return everyUseOf(sign, row);
  const all = cutsIn(row);
  const own = all.filter((cut) => cut.sign === sign);
  const alike = own.filter((cut) => cut.spaces === spaces || sign === '\t');
  if (own.length > 0) return alike.length > 0 ? alike : own;
  // It may touch a term's own signs.
  const touching = /^[,;|]$/.test(sign) ? everyUseOf(sign, row.replace(QUOTED, blot)) : [];
  return touching.length > 0 ? touching : all.filter(isPlain).slice(0, 1);
}

/** One that is also common inside terms and sentences. */
export const isEveryday = ({ sign }: Separator): boolean => [',', ';', '/', HYPHEN].includes(sign);

export const isHyphen = ({ sign }: Separator): boolean => sign === HYPHEN;
