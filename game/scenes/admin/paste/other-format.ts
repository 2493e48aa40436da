// Text that people paste although it is a file's: reading it as a test or a word list would garble it.
export type OtherFormat = 'GIFT' | 'XML' | 'JSON' | 'TABLE';

const SAMPLE_LENGTH = 20_000;
const USUAL_SHARE = 0.8;

const GIFT_START = /^(\$CATEGORY:|::.{1,500}::)/m;
/** The braces of `\frac{F}{m}` are no true-or-false. */
const GIFT_ANSWERS = /\{\s*([=~]|#[-\d\s=])[^{}]*\}|(?<=[\s.?!])\{(T|F|TRUE|FALSE)(#[^{}]*)?\}\s*$/m;
/** `a)`, `(b)` or `12.`, which a test sets off with a tab as often as with a space. */
const LABEL = /^\W{0,4}(\d{1,3}|[a-j])[.)]\W{0,2}(\s|$)/i;
const OPTION = /^\s*\W{0,3}[a-j][.)]\s/im;
/** Anki says what its further columns are, and they are not words. */
const ANKI_HEADER = /^#separator:/;
/** In `big - gran, gros, enorme` the commas part the answers of one word. */
const PAIR_SIGN = /\t|\s[-–—=|→]\s|[:?]\s/;

function cellsOf(line: string, separator: string): string[] {
  const cells = line.replace(/"[^"]*"/g, '…').split(separator);
  return cells.filter((cell) => cell.trim() && !LABEL.test(cell.trim()));
}

function isTable(lines: string[], separator: string): boolean {
  const isRow = (line: string): boolean =>
    cellsOf(line, separator).length >= 3 && (separator === '\t' || !PAIR_SIGN.test(line));
  const widths = new Set(lines.map((line) => line.replace(/"[^"]*"/g, '').split(separator).length));
  // Prose has commas too, but not as many in every line.
  const isEven = separator === '\t' || widths.size <= Math.ceil(lines.length / 10);
  return lines.length > 1 && isEven && lines.filter(isRow).length >= USUAL_SHARE * lines.length;
}

export function otherFormatOf(whole: string): OtherFormat | null {
  const text = whole.slice(0, SAMPLE_LENGTH).replace(/^\s*```\w*\n/, '');
  if (/^\s*(<\?xml|<quiz\b|<question\s)/i.test(text)) return 'XML';
  if (/^\s*(\{\s*"|\[\s*\{)/.test(text)) return 'JSON';
  if (GIFT_START.test(text) || (GIFT_ANSWERS.test(text) && !OPTION.test(text))) return 'GIFT';
  const lines = text.split(/\r?\n/).filter((line) => line.trim());
  if (whole.length > SAMPLE_LENGTH) lines.pop();
  if (ANKI_HEADER.test(text)) return null;
  return ['\t', ';', ',', '|'].some((separator) => isTable(lines, separator)) ? 'TABLE' : null;
}
