// The first stage: a text or a document becomes lines, without what Word, a PDF or a chatbot put around the words.
import { MAX_PASSAGE_LENGTH } from '../questions/faults.ts';
import { type Label, labelOf } from './labels.ts';
import type { DocumentLine, Style } from './paste.ts';
import { ATTACHED, Styled } from './styled.ts';

export interface Line {
  line: number;
  /** Trimmed, and never empty. */
  text: Styled;
  label: Label | null;
  indent: string;
  followsBlank: boolean;
  isHeading: boolean;
  /** Set as code by its author, so nothing in it is a label. */
  isCode: boolean;
}

type RawLine = Pick<Line, 'line' | 'text'> & Partial<Pick<Line, 'isHeading' | 'isCode'>>;

const FENCE = /^\s*```[\w+#-]*\s*$/;
const RULE = /^(?:[-=*~—–─═]\s?){3,}$|^\|?(?: ?:?-{2,}:? ?\|){1,50}(?: ?:?-{2,}:? ?)?$/;
const HEADING = /^#{1,6} +(?=\S)/;
const MARKDOWN_SIGN = /\*|\+\+|==|`|<su|\{\//;

/** A pair of signs hugs its words and stands clear of others, which `2**3`, `C++` and `a == b` do not. */
const between = (sign: string, first = '[^\\s*+=]'): RegExp =>
  new RegExp(
    `(?<![\\p{L}\\p{N}*+=\`])(${sign})(?=${first}).{1,600}?(?<=\\S)\\1(?![\\p{L}\\p{N}*+=\`])`,
    'gu',
  );

const NOTATION: [RegExp, Style][] = [
  [between('`', '[^\\s`]'), { code: true }],
  [between('\\*\\*\\*'), { bold: true, italic: true }],
  [between('\\*\\*', '[^\\s*]'), { bold: true }],
  [between('\\+\\+', '[^\\s+]'), { underline: true }],
  [between('==', '[^\\s=]'), { highlight: true }],
  [/(?<![^\s(“«"])(\*)\p{L}[\p{L}\p{N} ,.:'’·-]{0,200}(?<! )\*(?![^\s.,;:?!)”»"])/gu, { italic: true }],
];

/** For a part of a word, and for one style inside another. HTML's tags would be taken from a test about HTML. */
const TAGGED: [RegExp, Style][] = Object.entries({
  b: 'bold',
  i: 'italic',
  u: 'underline',
  mark: 'highlight',
  s: 'strike',
}).map(([tag, style]) => [
  new RegExp(`(\\{${tag}\\})(?:(?!\\1).){1,4000}?\\{/${tag}\\}`, 'g'),
  { [style]: true },
]);
const SCRIPT = /<(sub|sup)>[^<>]{1,100}<\/\1>/g;

function withNotation(plain: Styled): Styled {
  if (plain.text.length > MAX_PASSAGE_LENGTH * 2 || !MARKDOWN_SIGN.test(plain.text)) return plain;
  let text = plain;
  for (const [pattern, style] of TAGGED)
    text = text.replace(pattern, (found, [, tag = '']) =>
      found.slice(tag.length, -tag.length - 1).with(style),
    );
  for (const [pattern, style] of NOTATION) {
    const { shielded } = text;
    text = text.replace(pattern, (found, { 1: sign = '', index = 0 }) =>
      shielded.startsWith(sign, index) ? found.slice(sign.length, -sign.length).with(style) : found,
    );
  }
  return text.replace(SCRIPT, (found, [, tag = '']) =>
    found.styleAt(0).code ? found : found.slice('<sub>'.length, -'</sub>'.length).with({ [tag]: true }),
  );
}

const tidied = (text: string): string =>
  text
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]|\ufe0f/g, '')
    // What a word processor leaves of a picture in copied text.
    .replaceAll(ATTACHED, '[image]')
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ')
    // The bullet, the tick and the boxes of Word's symbol fonts.
    .replace(/[\uf0b7\uf0a7\uf0d8\uf076]/g, '•')
    .replaceAll('\uf0fc', '✓')
    .replace(/[\uf06f\uf071\uf072\uf0a8]/g, '☐')
    .replace(/[\uf078\uf0fd\uf0fe]/g, '☒')
    .normalize('NFC');

function typedLine(line: number, written: string): RawLine {
  const trimmed = written.trim();
  if (RULE.test(trimmed)) return { line, text: new Styled('') };
  const [hashes] = HEADING.exec(written) ?? [];
  const isRow =
    trimmed.length > 2 && trimmed.startsWith('|') && trimmed.endsWith('|') && /\| | \|/.test(trimmed);
  const cells = isRow
    ? trimmed
        .slice(1, -1)
        .split('|')
        .map((cell) => cell.trim())
    : [];
  const text = cells.length > 1 ? cells.join('\t') : written.slice(hashes?.length);
  return { line, text: withNotation(new Styled(text)), isHeading: Boolean(hashes) };
}

function typedLines(source: string): RawLine[] {
  const all = tidied(source).split(/\r\r?\n|[\r\n]/);
  const fences = all.flatMap((text, at) => (FENCE.test(text) ? at : []));
  // A chatbot may fence its whole answer, and a fence may never be closed.
  const wrapsAll =
    fences.length === 2 && !all.slice(0, fences[0]).concat(all.slice(fences[1]).slice(1)).join('').trim();
  const lastFence = wrapsAll ? -1 : (fences.at(fences.length % 2 === 0 ? -1 : -2) ?? -1);
  const lines: RawLine[] = [];
  let isCode = false;
  for (const [at, written] of all.entries()) {
    if (FENCE.test(written)) isCode = !isCode && at < lastFence;
    else if (isCode) lines.push({ line: at + 1, text: new Styled(written).with({ code: true }), isCode });
    else for (const part of written.split(/[\v\f\u0085\u2028\u2029]/)) lines.push(typedLine(at + 1, part));
  }
  return lines;
}

function documentLine({ line, label, isHeading, runs }: DocumentLine): RawLine {
  const whole = Styled.of(runs.map((run) => ({ ...run, text: tidied(run.text) })));
  if (RULE.test(whole.text.trim()) && !label) return { line, text: new Styled('') };
  // A picture that floats beside a question is anchored before its number.
  const { length } = new RegExp(`^${ATTACHED}*`).exec(whole.text)?.[0] ?? '';
  const precedesLabel = length > 0 && !label && labelOf(whole.text.slice(length).trim());
  const text = precedesLabel ? Styled.join([whole.slice(length), whole.slice(0, length)]) : whole;
  return { line, isHeading, text: label ? Styled.join([new Styled(tidied(label)), text], ' ') : text };
}

/** After a bullet, a letter with no bracket and no neighbour in the alphabet is an initial. */
function withInitials(line: Line, at: number, lines: Line[]): Line {
  const { label } = line;
  if (!label?.bullet || label.family !== 'LETTER' || label.style.endsWith(')')) return line;
  const isInStep = (step: number): boolean => {
    const other = lines[at + step]?.label;
    return other?.style === label.style && other.value === label.value + step;
  };
  return isInStep(-1) || isInStep(1) ? line : { ...line, label: label.bullet };
}

const DOUBLE_SPACED = 0.9;

/** The lines that are not blank. Where a blank line follows each, as Word pastes its paragraphs, only more count. */
export function linesOf(source: string | DocumentLine[]): Line[] {
  const filled: [RawLine, blanks: number][] = [];
  let blanks = 0;
  for (const raw of typeof source === 'string' ? typedLines(source) : source.map(documentLine)) {
    const isBlank = raw.text.text.trim() === '';
    if (!isBlank) filled.push([raw, blanks]);
    blanks = isBlank ? blanks + 1 : 0;
  }
  const spaced = filled.slice(1).filter(([, before]) => before > 0).length;
  const usual = spaced > 2 && spaced >= DOUBLE_SPACED * (filled.length - 1) ? 1 : 0;
  return filled
    .map(([{ line, text, isHeading = false, isCode = false }, before]) => ({
      line,
      text: text.trim(),
      label: isCode ? null : labelOf(text.text.trim()),
      indent: text.text.slice(0, text.text.length - text.text.trimStart().length),
      followsBlank: before > usual,
      isHeading,
      isCode,
    }))
    .map(withInitials);
}

/** The line's text after its label. */
export const unlabelled = ({ text, label }: Line): Styled => (label ? text.slice(label.length) : text);
