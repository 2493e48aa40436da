// Settles what an entry's plain lines are: all its text, or also bare options, or an answer.
import { MAX_OPTIONS } from '../../questions/faults.ts';
import { truthNamed } from '../../questions/words.ts';
import type { Line } from '../lines.ts';
import { type Notes, takenAsAnswer } from '../notes.ts';
import { NOTHING, type Styled } from '../styled.ts';
import {
  asks,
  isSentence,
  isWrapped,
  joined,
  looksLikeCode,
  ORDER,
  TRUE_OR_FALSE,
  wordCount,
} from '../wording.ts';
import type { Placed } from './asides.ts';
import { type InlineAnswer, inlineAnswerOf, type Separator } from './inline-answer.ts';
import { hasSureMark, type Option } from './marks.ts';
import { optionsNamed } from './named-options.ts';

export interface Shaped extends Placed {
  stem: Styled;
}

const POINTS =
  "[([] ?\\d{1,2}(?:[.,'’]\\d{1,2})? ?(?:punts?|puntos?|points?|marks?|pto?s?\\.?|p\\.?) ?[)\\]]";
const POINTS_AT_EDGE = new RegExp(`^${POINTS}\\s*|(?<=[?.:!] |\\s\\s|\\t)${POINTS}|${POINTS}$`, 'gi');
const WRITING_LINE = /(?<=\?)\s*[_.…]{3,200}$/g;
const TRUTH_BOX = /^(?:_{2,20}|\( {0,3}\))\s+(?=\p{Lu})|(?<=[.!] {0,9})\( {0,9}\)$|(?<=[.!] {1,9})_{2,20}$/gu;
const TRUTHS_AT_END = new RegExp(`[([]? ?${TRUE_OR_FALSE.source} ?[)\\]]?$`, 'iu');
const LETTER_AT_END = /(?<=[?.:]\s{1,9})(?:[([]([a-f])[)\]]|(?:[-–→=] |(?<=\s\s|\t))([a-f])\)?)$/i;
const LONGEST_BARE_ANSWER = 8;

const without = (text: Styled, pattern: RegExp): Styled => text.replace(pattern, () => NOTHING).trim();
const stemOf = (lines: Line[]): Styled =>
  lines.length === 0
    ? NOTHING
    : joined(lines, ({ label }) =>
        Boolean(label && (label.isSure || label.family === 'ROMAN' || label.style.endsWith(':'))),
      );

const bareOption = (line: number, text: Styled): Option => ({
  line,
  value: null,
  label: NOTHING,
  signs: [],
  text,
});

/** The place of the first line after those that ask. */
function endOfAsking(body: Line[]): number {
  const asking = body.findIndex(
    ({ text }, at) => asks(text.text) && !isWrapped(text.text, body[at + 1]?.text.text ?? ''),
  );
  if (asking >= 0) return asking + 1;
  const last = body.findIndex(({ text }) => asks(text.text));
  return last >= 0 ? last + 1 : body.findIndex(({ text }) => isSentence(text.text)) + 1 || 1;
}

/** `x = 5` and `x = 8` are options, unless something more is done with them. */
const isProgram = (lines: Line[]): boolean =>
  lines.some((line) => looksLikeCode(line) && !/^\p{L} ?= ?[^;]*$/u.test(line.text.text));

/** Options with no labels: one a line, or in the cells of the last line. */
function withBareOptions(entry: Placed): Placed {
  const { body, answers } = entry;
  const last = body.at(-1);
  if (!last) return entry;
  const cells = [...last.text.text.matchAll(/[^\t]+/g)].map(({ 0: cell, index }) =>
    last.text.slice(index, index + cell.length).trim(),
  );
  const isRow =
    body.length === 1 ? cells.length > 3 : cells.length > 1 && endOfAsking(body) === body.length - 1;
  const from = isRow ? body.length - 1 : endOfAsking(body);
  const stem = body.length === 1 ? [{ ...last, text: cells.shift() ?? NOTHING }] : body.slice(0, from);
  const below = body.slice(from);
  const options = isRow
    ? cells.map((cell) => bareOption(last.line, cell))
    : below.map(({ line, text }) => bareOption(line, text));
  if (options.length < 2 || options.length > MAX_OPTIONS || below.some(({ isCode }) => isCode)) return entry;
  const choices = options.map(({ text }) => ({ value: null, text: text.text }));
  const isMarked = options.some(({ text }) => hasSureMark(text));
  const isNamed = answers.some(({ text }) => optionsNamed(text, choices, null));
  const asksOn = options.some(({ text }) => text.text.endsWith('?')) && !isMarked;
  const isPlainList =
    answers.length === 0 && !isProgram(below) && !isWrapped(stem.at(-1)?.text.text ?? '', '');
  return !asksOn && (isMarked || isNamed || isPlainList) ? { ...entry, body: stem, options } : entry;
}

/** The answer at the end of its text, or alone on the next line. */
function answerInBody({ body, hasHints }: Placed, separator?: Separator): InlineAnswer | null {
  const [last, above] = [body.at(-1), body.at(-2)];
  if (!last || last.isCode) return null;
  const inline = above && looksLikeCode(last) ? null : inlineAnswerOf(last.text, separator);
  if (inline && !(inline.isBracketed && hasHints))
    return { ...inline, question: stemOf([...body.slice(0, -1), { ...last, text: inline.question }]) };
  const { text } = last.text;
  if (
    !above ||
    asks(text) ||
    TRUE_OR_FALSE.test(text) ||
    (ORDER.test(text) && text.includes(' ')) ||
    looksLikeCode(last)
  )
    return null;
  const [arrow = ''] = /^(?:[-–•]|-?[>→]|=>?) /.exec(text) ?? [];
  const isTruth = truthNamed(text.replace(/\.$/, '')) !== null;
  const isAsked =
    above.text.text.includes('?') ||
    above.text.text.includes('__') ||
    isTruth ||
    (arrow !== '' && isSentence(above.text.text));
  if (
    !isAsked ||
    wordCount(text) > LONGEST_BARE_ANSWER ||
    isWrapped(above.text.text, text) ||
    last.text.attachments.length > 0 ||
    /^["“«[]/.test(text)
  )
    return null;
  return { question: stemOf(body.slice(0, -1)), answer: last.text.slice(arrow.length), isSure: isTruth };
}

/** `Statement. V / F` offers both, and `Question? (b)` names one of the options below. */
function shaped(entry: Placed, whole: Styled): Shaped {
  const stem = without(whole, WRITING_LINE);
  const tail = stem.text.slice(-40);
  if (entry.options.length > 0) {
    const found = LETTER_AT_END.exec(tail);
    if (!found) return { ...entry, stem };
    const at = stem.text.length - found[0].length;
    const letter = stem.text.indexOf(found[1] ?? found[2] ?? '', at);
    const answers = [...entry.answers, { line: entry.line, text: stem.slice(letter, letter + 1) }];
    return { ...entry, stem: stem.slice(0, at).trim(), answers };
  }
  const [truths] = TRUTHS_AT_END.exec(tail) ?? [];
  const before = truths ? stem.slice(0, -truths.length).trim() : stem;
  const isOffered = Boolean(
    truths &&
    (isSentence(before.text) || /^[([]/.test(truths) || (/^ ?. ?\W+ ?.$/.test(truths) && before.text)),
  );
  const isTrueOrFalse = entry.isTrueOrFalse || isOffered || TRUE_OR_FALSE.test(stem.text);
  return {
    ...entry,
    stem: isTrueOrFalse ? without(isOffered ? before : stem, TRUTH_BOX) : stem,
    isTrueOrFalse,
  };
}

function withoutPoints(entry: Placed): Placed {
  if (!entry.body.some(({ text }) => /[)\]]/.test(text.text))) return entry;
  const body = entry.body.map((line) =>
    line.isCode ? line : { ...line, text: without(line.text, POINTS_AT_EDGE) },
  );
  return { ...entry, body: body.filter(({ text }) => text.text) };
}

export function shapesOf(placed: Placed[], notes: Notes, separator?: Separator): Shaped[] {
  const isOpen = ({ options, pairs }: Placed): boolean => options.length + pairs.length === 0;
  const entries = placed.map(withoutPoints).map((entry) => (isOpen(entry) ? withBareOptions(entry) : entry));
  const unanswered = entries.filter((entry) => isOpen(entry) && entry.answers.length === 0);
  const found = new Map(unanswered.map((entry) => [entry, answerInBody(entry, separator)]));
  // What may be the end of a question is its answer only in a test that mostly gives them so.
  const answered = [...found.values()].filter(Boolean).length;
  const isHabit =
    answered * 2 > unanswered.length &&
    (answered > 1 || entries.length === 1 || entries.every(({ answers }) => answers.length === 0));
  return entries.map((entry) => {
    const inline = found.get(entry);
    const isExpected = isHabit || (entry.isTrueOrFalse && inline?.answer.text.length === 1);
    if (!inline || !(inline.isSure || isExpected)) return shaped(entry, stemOf(entry.body));
    if (inline.isBracketed) notes.warn(entry.line, takenAsAnswer(inline.answer.text));
    return shaped({ ...entry, answers: [{ line: entry.line, text: inline.answer }] }, inline.question);
  });
}
