// Whether a text in two columns is a word list, or a test, or prose that happens to have commas.
import { truthNamed } from '../questions/words.ts';
import { RIGHT_COLUMN } from './labels.ts';
import type { Line } from './lines.ts';
import { cellsOf, type Table } from './list/rows.ts';
import { isEveryday, type Separator } from './list/separators.ts';
import { answerCueLength, keyHeadingIn } from './exam/cues.ts';
import { unpacked } from './exam/unpack.ts';
import { BLANK, isSentence, namesColumns, ORDER, QUESTION_WORD, wordCount } from './wording.ts';

const SAMPLE = 400;
const [FEW, MANY, MOST] = [0.2, 0.4, 0.7];
const SUM = /^[^\p{L}]*\d ?(?:[-+×*:÷·]|x| \/) ?[\d(]/u;
/** As in `2x + 1`, whose right side is no answer. */
const UNKNOWN = /\d[xyzn](?!\p{L})|(?<!\p{L})[xyzn] ?[-+/²^]|[-+/] ?[xyzn](?!\p{L})/u;

const isQuestion = (text: string): boolean => text.includes('?') || BLANK.test(text);

const shareOf = <Item>(items: Item[], isSo: (item: Item) => unknown): number =>
  items.filter(isSo).length / items.length;

function opensOptions({ line, label }: Line, at: number, lines: Line[]): boolean {
  const [above, next] = [lines[at - 1], lines[at + 1]?.label];
  if (
    !above ||
    label?.family !== 'LETTER' ||
    label.value !== 1 ||
    next?.style !== label.style ||
    next.value !== 2
  )
    return false;
  const areSideBySide = lines[at + 1]?.line === line;
  const isAboveLabelled = above.label?.family === 'NUMBER' || above.label?.family === 'LETTER';
  return areSideBySide || isAboveLabelled || isQuestion(above.text.text);
}

/** `Answers` alone, or before `1a`, and not a pair such as `answers - respostes`. */
function opensKey({ text: { text } }: Line): boolean {
  const heading = keyHeadingIn(text);
  return heading !== null && heading.isPlural && /^(?:$|1\b|1[a-j])/i.test(text.slice(heading.length));
}

/** Options under a question, answers under them, or two columns to match, which no list has. */
export function hasPartsOfTest(all: Line[]): boolean {
  const lines = unpacked(all.slice(0, SAMPLE));
  const numbered = lines.filter(({ label }) => label?.family === 'NUMBER');
  const answers = lines.filter(({ text }) => answerCueLength(text.text) > 0).length;
  const areAnswered =
    answers >= MANY * (lines.length - 1) && answers > Number(!isQuestion(lines[0]?.text.text ?? ''));
  const areMatched = numbered.filter(({ text }) => RIGHT_COLUMN.test(text.text)).length > 1;
  return (
    areAnswered || areMatched || lines.some(opensOptions) || (numbered.length > 0 && lines.some(opensKey))
  );
}

interface Sides {
  left: string;
  right: string;
}

/** A question and its answer, where a list would have two sides that are alike. */
function isAnswered({ left, right }: Sides): boolean {
  if (isQuestion(left) !== isQuestion(right)) return true;
  if (/^[-−]?\d/.test(right) && (SUM.test(left) || left.endsWith('.'))) return true;
  if (wordCount(left) < 3) return false;
  const isOrder = left.endsWith('.') || ORDER.test(left) || QUESTION_WORD.test(left);
  return (
    truthNamed(right) !== null || (isOrder && wordCount(right) * 2 <= wordCount(left) && !isSentence(right))
  );
}

function isProse(pairs: Sides[], rows: number, separator: Separator): boolean {
  const isAsInProse = isEveryday(separator) && (separator.spaces === 1 || '-/'.includes(separator.sign));
  const areSentences = shareOf(pairs, ({ left, right }) => isSentence(right) && !isSentence(left)) > MANY;
  const areClauses = shareOf(pairs, ({ left }) => wordCount(left) > 4 && !isQuestion(left)) >= MANY;
  return isAsInProse && (areSentences || areClauses || pairs.length < MOST * (rows - 1));
}

/** The sign belongs to equations, or follows the questions' numbers, or a word that each begins with. */
function partsNothing(pairs: Sides[], { sign }: Separator): boolean {
  const areEquations = sign === '=' && shareOf(pairs, ({ left }) => UNKNOWN.test(left)) >= MANY;
  const areNumbered =
    shareOf(pairs, ({ left, right }) => /^\D{0,9}\d{1,3}$/.test(left) && /[.?]/.test(right)) > MANY &&
    pairs.some(({ left }) => /^\D{0,9}1$/.test(left));
  const isRepeated = pairs.length > 3 && new Set(pairs.map(({ left }) => left)).size * 2 <= pairs.length;
  return areEquations || areNumbered || isRepeated;
}

/** Null when its separator parts no columns after all. */
export function kindOfTable({ rows, separator, anki }: Table): 'WORD_LIST' | 'QUESTIONS' | null {
  if (anki) return 'WORD_LIST';
  const sample = rows.slice(0, SAMPLE).map((row) => ({ text: row.text.text, ...cellsOf(row, separator) }));
  const pairs = sample.flatMap(({ cells: [left = ''], rest }) => (rest ? { left, right: rest } : []));
  if (pairs.length === 0 || isProse(pairs, sample.length, separator) || partsNothing(pairs, separator))
    return null;
  if (sample.slice(0, 3).some(({ text }) => namesColumns(text)) || shareOf(pairs, isAnswered) >= MANY) {
    const areAnswers =
      shareOf(pairs, ({ right }) => isQuestion(right)) < FEW && pairs.length >= MOST * (sample.length - 1);
    return areAnswers ? 'QUESTIONS' : null;
  }
  const hasBareQuestions = shareOf(sample, ({ text, rest }) => !rest && text.endsWith('?')) > FEW / 2;
  const isTooShort = pairs.length < 2 && (sample.length > 1 || separator.sign !== '\t');
  return hasBareQuestions || isTooShort ? null : 'WORD_LIST';
}
