// Moodle marks what is typed by the first answer that it fits, so one worth less can take from the right ones after it.
import { decodeHTMLStrict } from 'entities';
import { keyValue, parseNumber } from '../../../../rules/questions/numbers.ts';
import { fitsPieces, isSpelledAs, keyOfPatterns, piecesOf } from '../../../../rules/questions/spelling.ts';
import { BadEntry, type Reason, type Warn } from '../reasons.ts';
import { fromPlain } from '../rich-text.ts';
import { type Answers, bestOf, type Weighted } from './answers.ts';
import { ANY_NUMBER, keyWithEntity, narrowed, overruled, tooManyAnswers } from './reasons.ts';

/** Each is compared with every other. */
const MAX_MIXED_ANSWERS = 100;
const ENTITY = /&#?\w{1,30};/g;
/** Stands for what a wildcard takes, being in no answer. */
const ANYTHING = '\0';

/** Each right answer that can ever be reached, with the lesser ones that come before it. */
function reachable<One extends Weighted>(
  answers: One[],
  covers: (lesser: One, right: One) => boolean,
  warn: Warn,
): { right: One; earlier: One[] }[] {
  const best = new Set(bestOf(answers, ({ text }) => text, warn));
  if (best.size < answers.length && answers.length > MAX_MIXED_ANSWERS)
    throw new BadEntry(tooManyAnswers(MAX_MIXED_ANSWERS));
  const found: { right: One; earlier: One[] }[] = [];
  const lesser: One[] = [];
  const lost: Reason[] = [];
  for (const answer of answers) {
    const cover = best.has(answer) && lesser.find((one) => covers(one, answer));
    if (cover) lost.push(overruled(answer.text, cover.text));
    else if (best.has(answer)) found.push({ right: answer, earlier: [...lesser] });
    else lesser.push(answer);
  }
  if (found.length === 0 && lost[0]) throw new BadEntry(lost[0]);
  for (const reason of lost) warn(reason);
  return found;
}

/** Moodle decodes no entity in a short answer. But `caf&eacute;` is a converter's doing, and nobody would type it. */
export function typeable(key: string, warn: Warn): string {
  if (key.match(ENTITY)?.[0] === key) return key;
  const decoded = key.replace(ENTITY, (entity) => {
    const character = decodeHTMLStrict(entity);
    return character > '~' ? character : entity;
  });
  if (decodeHTMLStrict(decoded) !== decoded) warn(keyWithEntity(decoded));
  return decoded;
}

/** What lies between an answer's wildcards. */
type Pieces = string[];

const includes = (outer: Pieces, inner: Pieces): boolean => fitsPieces(outer, inner.join(ANYTHING));

/** Whether some text fits both. Between two with wildcards, only their ends can clash. */
function overlap(one: Pieces, other: Pieces): boolean {
  if (one.length === 1 || other.length === 1) return includes(one, other) || includes(other, one);
  const [start = '', otherStart = '', end = '', otherEnd = ''] = [one[0], other[0], one.at(-1), other.at(-1)];
  return (
    (start.startsWith(otherStart) || otherStart.startsWith(start)) &&
    (end.endsWith(otherEnd) || otherEnd.endsWith(end))
  );
}

type Pattern = Weighted & { pieces: Pieces };

const lettersOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/**
 * Whether our marking, which overlooks a final sign or a space too many, would accept what the author marks down.
 * Or anything at all, as `*?` would without its sign.
 */
function needsExactTyping(rights: Pattern[], all: Pattern[], caseCounts: boolean): boolean {
  const keys = rights.map(({ text, pieces }) => ({
    key: keyOfPatterns([text]),
    letters: pieces.map(lettersOf),
  }));
  const isRight = new Set(rights);
  const refused = all.flatMap((one) =>
    isRight.has(one) ? [] : piecesOf(one.text, { hasWildcards: true }).join(''),
  );
  return [...new Set([ANYTHING, ...refused])].some((typed) => {
    const own = lettersOf(typed);
    const near = keys.filter(({ letters }) => fitsPieces(letters, own));
    const fits = (isExact: boolean): boolean =>
      near.some(({ key }) => isSpelledAs(key, typed, { caseCounts, hasWildcards: true, isExact }));
    return typed !== '' && fits(false) && !fits(true);
  });
}

export function textAnswers(written: Weighted[], caseCounts: boolean, warn: Warn): Answers {
  const answers = written
    .map(({ text, weight }) => ({ text: text.trim().normalize(), weight }))
    .filter(({ text }) => text)
    .map((one) => ({
      ...one,
      pieces: piecesOf(caseCounts ? one.text : one.text.toLowerCase(), { hasWildcards: true }),
    }));
  const kept = reachable(answers, (lesser, right) => includes(lesser.pieces, right.pieces), warn);
  const hasWildcards = kept.some(({ right }) => right.pieces.length > 1);
  const keys = kept.map(({ right, earlier }) => {
    const exceptions = earlier.filter(({ pieces }) => overlap(pieces, right.pieces));
    return hasWildcards
      ? keyOfPatterns([right, ...exceptions].map(({ text }) => text))
      : right.text.replaceAll('\\*', '*');
  });
  const isExact = needsExactTyping(
    kept.map(({ right }) => right),
    answers,
    caseCounts,
  );
  return { kind: 'TEXT', caseCounts, hasWildcards, isExact, rightAnswers: keys.map(fromPlain) };
}

interface Margin {
  value: string;
  tolerance: number;
}

type Span = [low: number, high: number];

/** What keeps a margin clear of a refused number, as a share of that margin. */
const CLEARANCE = 1e-6;

const rounded = (value: number): number => Number(value.toPrecision(12));

const marginOver = ([low, high]: Span): Margin => ({
  value: String(rounded((low + high) / 2)),
  tolerance: rounded(Math.abs(high - low) / 2),
});

/** `1822`, `1822:5` or `1..2`. What is not a number is left for the collector to report. */
function marginOf(text: string): Margin {
  const [low = null, high = null] = text.split('..').map(parseNumber);
  if (low !== null && high !== null) return marginOver([low, high]);
  const [value = '', ...margin] = text.split(':');
  return { value: value.trim(), tolerance: Math.abs(parseNumber(margin.join(':').trim() || '0') ?? NaN) };
}

function spanOf({ value, tolerance }: Margin): Span {
  const middle = keyValue(value) ?? NaN;
  return value === '*' ? [-Infinity, Infinity] : [rounded(middle - tolerance), rounded(middle + tolerance)];
}

/** What is left of a margin around the refused spans. The author's own number stays first, to be shown as the answer. */
function around(margin: Margin, refused: Span[]): Margin[] {
  const clearance = margin.tolerance * CLEARANCE;
  let left = [spanOf(margin)];
  for (const [from, to] of refused)
    left = left
      .flatMap(([low, high]): Span[] => [
        [low, Math.min(high, from - clearance)],
        [Math.max(low, to + clearance), high],
      ])
      .filter(([low, high]) => low <= high);
  const middle = keyValue(margin.value) ?? NaN;
  const own = left.find(([low, high]) => low <= middle && middle <= high);
  const first = own ? [{ ...margin, tolerance: rounded(Math.min(middle - own[0], own[1] - middle)) }] : [];
  return [...first, ...left.map(marginOver)];
}

export function numberAnswers(written: Weighted[], warn: Warn): Answers {
  const answers = written.flatMap(({ text, weight }) => {
    const margin = marginOf(text);
    const [low, high] = spanOf(margin);
    return margin.value ? { text: margin.value, weight, margin, low, high } : [];
  });
  const kept = reachable(answers, (lesser, { low, high }) => lesser.low <= low && high <= lesser.high, warn);
  const margins = kept.flatMap(({ right, earlier }) => {
    if (right.text === '*') throw new BadEntry(ANY_NUMBER);
    const refused = earlier.filter(({ low, high }) => low <= right.high && right.low <= high);
    if (refused.length === 0) return right.margin;
    warn(narrowed(right.text));
    return around(
      right.margin,
      refused.map(({ low, high }) => [low, high]),
    );
  });
  return {
    kind: 'NUMBER',
    rightAnswers: margins.map(({ value }) => fromPlain(value)),
    tolerances: margins.map(({ tolerance }) => tolerance),
  };
}
