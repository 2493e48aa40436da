import { ESSAY, UNMARKED_ANSWER } from '../shared/entry-reasons.ts';
import {
  type Answers,
  choiceAnswers,
  matchAnswers,
  orderAnswers,
  weighted,
  type Weighted,
} from '../shared/moodle/answers.ts';
import { pairWithoutArrow } from '../shared/moodle/reasons.ts';
import { moodleText } from '../shared/moodle/text.ts';
import { numberAnswers, textAnswers, typeable } from '../shared/moodle/typed-answers.ts';
import { BadEntry, type Warn } from '../shared/reasons.ts';
import { fromTyped, type RichText } from '../shared/rich-text.ts';
import { cutAt, masked, unescapeGift, withFormat } from './syntax.ts';

const ARROW = '->';
/** What Word and HTML editors make of it. */
const RESTYLED_ARROW = /\s(?:-?-&gt;|[–—]>|[→\uf0e0])\s/g;
/** In a mask, the `~=` that Moodle reads as the mark of one right answer. */
const RIGHT_OPTION = '~\0';
/** The ordering plugin's first line, such as `>0 ALL VERTICAL`. An item a line follows. */
const ORDERING = /^>[\w ]*\n/;

/** Among answers that have a line each, the ~ of `#About ~5 km` is part of the feedback. */
function withoutRoughly(mask: string): string {
  const quiet = mask.replace(/#.*/g, (feedback) => feedback.replace(/~(?=\d)/g, '_'));
  return /^[^\S\n]*~/m.test(quiet) && !/\S[^\S\n]*~/.test(quiet) ? quiet : mask;
}

/** Where each answer starts. People forget to escape the = of `x = 2`, so an = must also look like a mark. */
function marksOf(mask: string): number[] {
  const find = (pattern: RegExp): number[] =>
    [...mask.matchAll(pattern)].map((match) => match.index + match[0].length - 1);
  const wrong = find(/~/g);
  const leading = find(/^[^\S\n]*=/gm);
  const isOnePerLine =
    mask.includes('\n') && wrong.length > 0 && find(/^[^\S\n]*~/gm).length === wrong.length;
  const clear = isOnePerLine ? leading : [...new Set([...leading, ...find(/\s=(?=\S)/g)])];
  const all = find(/=/g);
  const lacksRight =
    clear.length === 0 && all.length === 1 && !/~\s*%\d/.test(mask) && !mask.includes(RIGHT_OPTION);
  const isList = !mask.includes('\n') && (!/\S = /.test(mask) || mask.startsWith('= '));
  const takesAll = wrong.length > 0 ? lacksRight && !isOnePerLine : isList;
  return [...wrong, ...(takesAll ? all : clear)].sort((a, b) => a - b);
}

function partsOf(written: string): string[] {
  const marked = /^[=~]/.test(written) ? written : `=${written}`;
  const marks = marksOf(withoutRoughly(masked(marked)).replaceAll('~=', RIGHT_OPTION));
  return marks.map((start, index) => marked.slice(start, marks[index + 1]).trim());
}

function answersIn(written: string): (Weighted & { mark: string })[] {
  const parts = partsOf(written);
  const allHaveFeedback = parts.every((part) => part.includes('#'));
  return parts.map((part) => {
    const [mark = ''] = /^~?=|^~/.exec(part) ?? [];
    const rest = part.slice(mark.length);
    // C# is a language or a note, not a C with empty feedback.
    const isSharp = !allHaveFeedback && /^\s*[A-G]#$/.test(rest);
    return { ...weighted(isSharp ? rest : cutAt(rest, '#')[0], mark !== '~'), mark };
  });
}

/** The rows of a matching question, which have no feedback or weights. Null if it is not one. */
function pairsIn(written: string): string[] | null {
  if (!written.startsWith('=') || /^=\s*%\d/.test(written)) return null;
  const body = written.includes(ARROW) ? written : written.replace(RESTYLED_ARROW, ARROW);
  const starts = [...masked(body).matchAll(/=/g)].map(({ index }) => index);
  const strict = starts.map((start, index) => body.slice(start, starts[index + 1]));
  const rows = strict.every((row) => row.includes(ARROW)) ? strict : partsOf(body);
  const arrowed = rows.filter((row) => cutAt(row, '#')[0].includes(ARROW) || /#\s*->/.test(row));
  if (arrowed.length < 2) return null;
  const odd = rows.find((row) => !row.includes(ARROW));
  if (odd) throw new BadEntry(pairWithoutArrow(odd));
  return rows.map((row) => row.slice(1));
}

/** What stands between the braces, other than true or false and the general feedback. */
export function giftAnswers(body: string, format: string | undefined, warn: Warn): Answers {
  const shown = (gift: string): RichText => {
    const own = withFormat(gift, format);
    return moodleText(own.text, own.format);
  };
  if (!body) throw new BadEntry(ESSAY);
  if (ORDERING.test(body)) return orderAnswers(body.split('\n').slice(1).map(shown));
  if (body.startsWith('#')) {
    const numbers = answersIn(body.slice(1).trim());
    // A bare ~ holds the feedback for any other number.
    return numberAnswers(
      numbers.map(({ text, weight }) => ({ text: unescapeGift(text) || '*', weight })),
      warn,
    );
  }
  if (/^[^=~].*~/s.test(masked(body))) throw new BadEntry(UNMARKED_ANSWER);
  const answers = answersIn(body);
  if (answers.some(({ mark }) => mark.startsWith('~'))) {
    const options = answers.map(({ text, weight }) => ({ text: shown(text), weight }));
    const isSingle = answers.some(({ mark }) => mark.endsWith('='));
    return choiceAnswers(options, isSingle, warn);
  }
  const rows = pairsIn(body)?.map((row) => cutAt(row, ARROW));
  if (rows)
    return matchAnswers(
      rows.map(([left, right]) => ({ left: shown(left), right: fromTyped(unescapeGift(right).trim()) })),
    );
  // Release 0.1.0 wrote an arrow so.
  const keyOf = (gift: string): string => typeable(withFormat(gift).text.replaceAll('-&gt;', ARROW), warn);
  return textAnswers(
    answers.map(({ text, weight }) => ({ text: keyOf(text), weight })),
    false,
    warn,
  );
}
