// Whether a text in two columns is a word list, or a test, or prose that happens to have commas.
import { truthNamed } from '../questions/words.ts';
import type { Line } from './lines.ts';
import { cellsOf, type Table } from './list/rows.ts';
import { isEveryday } from './list/separators.ts';
import { answerCueLength, keyHeadingIn } from './test/cues.ts';
import { unpacked } from './test/unpack.ts';
import { BLANK, isSentence, namesColumns, ORDER, QUESTION_WORD, wordCount } from './wording.ts';

const SAMPLE = 400;
/** As in `2x + 1`, whose right side is no answer. */
const UNKNOWN = /\d[xyzn](?!\p{L})|(?<!\p{L})[xyzn] ?[-+/²^]|[-+/] ?[xyzn](?!\p{L})/u;

const isQuestion = (text: string): boolean => text.includes('?') || BLANK.test(text);

/** Options under a question, or an answer under them, which no list has. */
export function hasPartsOfTest(all: Line[]): boolean {
  const lines = unpacked(all.slice(0, SAMPLE));
  const opensOptions = lines.some(({ label }, at) => {
    const above = lines[at - 1];
    const next = lines[at + 1]?.label;
    const opens =
      label?.family === 'LETTER' && label.value === 1 && next?.style === label.style && next.value === 2;
    return (
      opens &&
      above &&
      (above.label?.family === 'NUMBER' || above.label?.family === 'LETTER' || isQuestion(above.text.text))
    );
  });
  const answers = lines.filter(({ text }) => answerCueLength(text.text) > 0).length;
  const hasKey = lines.some(
    ({ text }) =>
      keyHeadingIn(text.text)?.isPlural &&
      /^\P{N}{4,40}(?::?$|1\W{0,3}\p{L}\b)/u.test(text.text) &&
      /:|^\p{L}+$/u.test(text.text),
  );
  const isNumbered = lines.some(({ label }) => label?.family === 'NUMBER');
  return (
    opensOptions ||
    (answers > 0 &&
      answers * 2.5 >= lines.length - 1 &&
      lines.length > 1 &&
      (answers > 1 || isQuestion(lines[0]?.text.text ?? ''))) ||
    (hasKey && isNumbered)
  );
}

/** A question and its answer, where a list would have two sides that are alike. */
function isAnswered(left: string, right: string): boolean {
  if (isQuestion(left) !== isQuestion(right)) return true;
  const isSum = /^[^\p{L}]*\d ?(?:[-+×*:÷·]|x| \/) ?[\d(]/u.test(left);
  const isOrder = wordCount(left) > 2 && (left.endsWith('.') || ORDER.test(left) || QUESTION_WORD.test(left));
  return (
    (isSum && /^[-−]?\d/.test(right)) ||
    (isOrder && wordCount(right) * 2 <= wordCount(left) && !isSentence(right)) ||
    (left.endsWith('.') && /^\d/.test(right)) ||
    (wordCount(left) > 2 && truthNamed(right) !== null)
  );
}

export function kindOfTable({ rows, separator, anki }: Table): 'WORD_LIST' | 'QUESTIONS' | null {
  if (anki) return 'WORD_LIST';
  const sample = rows
    .slice(0, SAMPLE)
    .map((row) => ({ text: row.text.text, ...cellsOf(row, separator, false) }));
  const pairs = sample.flatMap(({ cells: [left = ''], rest }) => (rest ? { left, right: rest } : []));
  const share = (isSo: (pair: { left: string; right: string }) => boolean): number =>
    pairs.filter(isSo).length / pairs.length;
  const isProse =
    isEveryday(separator) &&
    (separator.spaces === 1 || separator.sign === '-' || separator.sign === '/') &&
    (share(({ left, right }) => isSentence(right) && !isSentence(left)) >= 0.5 ||
      (share(({ left }) => wordCount(left) > 4) >= 0.4 && share(({ left }) => isQuestion(left)) < 0.5) ||
      pairs.length < 0.7 * (sample.length - 1));
  const areEquations = separator.sign === '=' && share(({ left }) => UNKNOWN.test(left)) >= 0.4;
  const areNumbered =
    share(({ left, right }) => /^\D{0,9}\d{1,3}$/.test(left) && /[.?]/.test(right)) >= 0.5 &&
    pairs.some(({ left }) => /^\D*1$/.test(left));
  if (isProse || areNumbered || areEquations || pairs.length === 0) return null;
  if (
    sample.slice(0, 3).some(({ text }) => namesColumns(text)) ||
    share(({ left, right }) => isAnswered(left, right)) >= 0.4
  )
    return share(({ right }) => isQuestion(right)) < 0.2 && pairs.length >= 0.7 * (sample.length - 1)
      ? 'QUESTIONS'
      : null;
  const bareQuestions = sample.filter(({ text, rest }) => !rest && text.endsWith('?')).length;
  const isRepetitive = new Set(pairs.map(({ left }) => left)).size * 2 <= pairs.length && pairs.length > 3;
  const isTooShort = pairs.length < 2 && (sample.length > 1 || separator.sign !== '\t');
  return bareQuestions * 8 >= sample.length || isRepetitive || isTooShort ? null : 'WORD_LIST';
}
