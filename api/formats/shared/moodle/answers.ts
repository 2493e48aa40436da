import { groupBy } from '../../../../rules/lists.ts';
import { plainText } from '../../../../rules/questions/formatting.ts';
import { parseNumber } from '../../../../rules/questions/numbers.ts';
import { withNumberKeys } from '../../../../rules/questions/question.ts';
import { type Answers as AnswersOf, numberReader, type ReadQuestion } from '../answers.ts';
import type { ReadOptions } from '../reading.ts';
import type { Warn } from '../reasons.ts';
import { fromPlain, type RichText } from '../rich-text.ts';
import { trueFalseIn } from '../words.ts';
import { partlyRight } from './reasons.ts';

// What GIFT, Moodle XML and cloze answers have in common: each is worth a percentage.

export type Answers = AnswersOf<RichText>;

export interface Weighted<Text = string> {
  text: Text;
  weight: number;
}

export const BLANK = '_____';
const FULL_MARKS = 99.99;

/** Takes a leading `%50%` off an answer. */
export function weighted(answer: string, isMarkedRight: boolean): Weighted {
  const [mark = '', percent] = /^\s*%(-?\d+(?:[.,]\d+)?)%/.exec(answer) ?? [];
  return {
    text: answer.slice(mark.length).trim(),
    weight: parseNumber(percent ?? '') ?? (isMarkedRight ? 100 : 0),
  };
}

/** The answers that earn the most. An answer is right or wrong here, so one for part of the marks is wrong. */
export function bestOf<One extends Weighted<unknown>>(
  answers: One[],
  nameOf: (one: One) => string,
  warn: Warn,
): One[] {
  const enough = Math.min(
    FULL_MARKS,
    answers.reduce((most, { weight }) => Math.max(most, weight), 0),
  );
  const earning = answers.filter(({ weight }) => weight > 0);
  const partial = earning.filter(({ weight }) => weight < enough);
  if (partial.length > 0) warn(partlyRight(partial.map(nameOf).join(' | ')));
  return earning.filter(({ weight }) => weight >= enough);
}

export function choiceAnswers(answers: Weighted<RichText>[], isSingle: boolean, warn: Warn): Answers {
  const shown = answers.filter(({ text, weight }) => weight > 0 || showsSomething(text));
  const right = isSingle
    ? bestOf(shown, ({ text }) => plainText(text.markup, true), warn)
    : shown.filter(({ weight }) => weight > 0);
  const rightAnswers = right.map(({ text }) => text);
  return {
    kind: isSingle ? 'SINGLE_CHOICE' : 'MULTIPLE_CHOICE',
    anyOneRight: new Set(rightAnswers.map(({ markup }) => markup.trim())).size > 1,
    options: shown.map(({ text }) => text),
    rightAnswers,
  };
}

export function truthAnswers(isTrue: boolean, language: string | null, options: ReadOptions): Answers {
  const [yes, no] = trueFalseIn(language, options);
  return {
    kind: 'SINGLE_CHOICE',
    options: [yes, no].map(fromPlain),
    rightAnswers: [fromPlain(isTrue ? yes : no)],
  };
}

/** Moodle ignores the spare rows that its forms leave empty. */
export const showsSomething = ({ markup, images, media }: RichText): boolean =>
  markup.trim() !== '' || images.length > 0 || media.length > 0;

/** The first of each set of texts that read the same. */
export const distinct = (texts: RichText[]): RichText[] =>
  [...groupBy(texts, ({ markup }) => markup.trim()).values()].flatMap((same) => same.slice(0, 1));

/** Those of the words that are not among the used ones. */
export function sparesAmong(words: RichText[], used: RichText[]): RichText[] {
  const taken = new Set(used.map(({ markup }) => markup.trim()));
  return distinct(words.filter(showsSomething)).filter(({ markup }) => !taken.has(markup.trim()));
}

/** A row with nothing on its left gives a spare. */
export function matchAnswers(rows: { left: RichText; right: RichText }[]): Answers {
  const pairs = rows.filter(({ left }) => showsSomething(left));
  const spares = sparesAmong(
    rows.map(({ right }) => right),
    pairs.map(({ right }) => right),
  );
  return { kind: 'MATCH', rightAnswers: [], pairs, spares };
}

export const orderAnswers = (items: RichText[]): Answers => ({
  kind: 'ORDER',
  rightAnswers: items.filter(showsSomething),
});

/** A point is always decimal. Moodle writes no comma, so one is a person's. */
export function withMoodleNumbers(question: ReadQuestion, options: ReadOptions, warn: Warn): ReadQuestion {
  const keyOf = numberReader(question, options, warn);
  return withNumberKeys(question, (key) => keyOf(key, key.includes('.') ? 'CERTAIN' : 'LANGUAGE'));
}
