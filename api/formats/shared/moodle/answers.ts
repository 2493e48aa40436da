import { decodeHTMLStrict } from 'entities';
import { parseNumber } from '../../../../rules/questions/numbers.ts';
import { withNumberKeys } from '../../../../rules/questions/question.ts';
import { type Answers as AnswersOf, numberReader, type ReadQuestion } from '../answers.ts';
import type { ReadOptions } from '../reading.ts';
import type { Warn } from '../reasons.ts';
import { fromPlain, type RichText } from '../rich-text.ts';
import { trueFalseIn } from '../words.ts';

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

export function choiceAnswers(answers: Weighted<RichText>[], isSingle: boolean): Answers {
  // Moodle ignores the spare options that its form leaves empty.
  const shown = answers.filter(
    ({ text, weight }) => weight > 0 || text.markup.trim() || text.images.length > 0,
  );
  const best = shown.reduce((most, { weight }) => Math.max(most, weight), 0);
  const rightAnswers = shown
    .filter(({ weight }) => weight > 0 && (!isSingle || weight === best))
    .map(({ text }) => text);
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

export function textAnswers(answers: Weighted[], caseCounts = false): Answers {
  const keys = answers
    .filter(({ weight }) => weight >= FULL_MARKS)
    .map(({ text }) => decodeHTMLStrict(text.trim()));
  const hasWildcards = keys.some((key) => /(?<!\\)\*/.test(key));
  return {
    ...{ kind: 'TEXT', caseCounts, hasWildcards },
    rightAnswers: keys.map((key) => fromPlain(hasWildcards ? key : key.replaceAll('\\*', '*'))),
  };
}

/** `1822`, `1822:5` or `1..2`. What is not a number is left for the collector to report. */
function numberOf(text: string): { value: string; tolerance: number } {
  const [low = null, high = null] = text.split('..').map(parseNumber);
  if (low !== null && high !== null) {
    const rounded = (value: number): number => Number(value.toPrecision(12));
    return { value: String(rounded((low + high) / 2)), tolerance: rounded(Math.abs(high - low) / 2) };
  }
  const [value = '', ...margin] = text.split(':');
  return { value, tolerance: Math.abs(parseNumber(margin.join(':').trim() || '0') ?? NaN) };
}

export function numberAnswers(answers: Weighted[]): Answers {
  const numbers = answers.filter(({ weight }) => weight >= FULL_MARKS).map(({ text }) => numberOf(text));
  return {
    kind: 'NUMBER',
    rightAnswers: numbers.map(({ value }) => fromPlain(value)),
    tolerances: numbers.map(({ tolerance }) => tolerance),
  };
}

/** A point is always decimal. Moodle writes no comma, so one is a person's. */
export function withMoodleNumbers(question: ReadQuestion, options: ReadOptions, warn: Warn): ReadQuestion {
  const keyOf = numberReader(question.language, options, warn);
  return withNumberKeys(question, (key) => keyOf(key, key.includes('.') ? 'CERTAIN' : 'LANGUAGE'));
}
