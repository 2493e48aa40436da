// Finds the keys that list the answers apart from their questions, and takes them out of the text.
import { truthNamed } from '../../questions/words.ts';
import { RIGHT_COLUMN, romanValue } from '../labels.ts';
import type { Line } from '../lines.ts';
import { Styled } from '../styled.ts';
import { asks, endsInQuestion, isSentence, namesColumns } from '../wording.ts';
import { answerCueLength, explanationCueLength, keyHeadingIn } from './cues.ts';

export interface KeyItem {
  line: number;
  number: number;
  answer: Styled;
  explanation?: Styled;
}

export type KeyList = KeyItem[];

/** The number of an item that could be any question's. */
export const UNPLACED = -1;

/** A key, and the index of the line after it. */
type Found = [KeyList, end: number];

const NUMBERED =
  /(?<![\p{L}\p{N}])(?:(?:pregunta|question|[qp]) ?)?\(?(\d{1,4})[\s.):=>→–—-]{0,6}|(?<=\d[a-j])(\d{1,4})/giu;
/** With a sign and then its answer, unlike the V of a true statement. */
const ROMAN_NUMBERED = /(?<![\p{L}\p{N}])([IVX]{1,7}) ?[.):=→–—-]{1,2} ?(?=\p{L})/gu;
const LETTERS = /^\(?[a-z]\)?(?:(?: ?[,+/&] ?| (?:y|i|and) )[a-j]\)?){0,5}$|^(?=[a-e]{2,4}$)a?b?c?d?e?$/i;

const isChoice = (text: string): boolean =>
  LETTERS.test(text) || truthNamed(text.replace(/[()]/g, '')) !== null;

function withoutPunctuation(text: Styled): Styled {
  let { length } = text.text;
  while (length > 0 && /[\s,;|/.·•–—-]/.test(text.text.charAt(length - 1))) length--;
  return text.slice(0, length).trim();
}

/** The items of `1a, 2b`, `1-b 2-V`, `3. c` or `I-c, II-a`. Empty unless the line holds nothing else. */
export function shortItemsIn({ line, text }: Pick<Line, 'line' | 'text'>): KeyItem[] {
  const isRoman = /^[IVX]/.test(text.text) && text.text.search(ROMAN_NUMBERED) === 0;
  if (!isRoman && !/^(?:[-•*] )?(?:pregunta|question|[qp])? ?\(?\d/i.test(text.text)) return [];
  const numbers = [...text.text.matchAll(isRoman ? ROMAN_NUMBERED : NUMBERED)];
  const items = numbers.map((found, at) => ({
    line,
    number: isRoman ? romanValue(found[1] ?? '') : Number(found[1] ?? found[2]),
    answer: withoutPunctuation(text.slice(found.index + found[0].length, numbers[at + 1]?.index)),
  }));
  return items.every(({ answer }) => isChoice(answer.text)) ? items : [];
}

/** The items of `1. Paris 2. Rome`, where only the next number begins another. */
function writtenItemsIn({ line, text }: Line, below: Line | undefined): KeyItem[] {
  const [opening, digits = '', sign = ''] =
    /^(?:[-•*] )?(?:(?:pregunta|question|[qp]) ?)?\(?(\d{1,4})( ?(?:\.-|\.(?!\d)|[):=→–—-])|\s|(?=[a-j]\b))\s*/i.exec(
      text.text,
    ) ?? [];
  if (!opening) return [];
  const items: KeyItem[] = [];
  const spaced = text.text.replaceAll('\t', ' ');
  const isAlone = !sign.trim() || below?.label?.value === Number(digits) + 1;
  for (let number = Number(digits), from = opening.length; ; number++) {
    const next = ` ${number + 1}${sign}`;
    const at = isAlone ? -1 : spaced.indexOf(next, from + 1);
    const isNext = at >= 0 && !(sign === '.' && /\d/.test(text.text.charAt(at + next.length)));
    const answer = text.slice(from, isNext ? at : undefined).trim();
    const cue = answerCueLength(answer.text);
    items.push({ line, number, answer: isNext ? withoutPunctuation(answer.slice(cue)) : answer.slice(cue) });
    if (!isNext) break;
    from = at + next.length;
  }
  return items.every(({ answer }) => answer.text) ? items : [];
}

/** A table's row, without the word that may head it. */
function cellsOf(text: string): string[] {
  const cells = text.includes('\t') ? text.split(/\t+/) : text.replace(/\.$/, '').split(/\s[-–]\s|[\s,;|]+/);
  const isHeaded =
    cells.length > 1 &&
    /^(?:pregunt|question|n[º°ú.o]|#|[ií]tem|resp|answer|soluci|clau|clave|key)/i.test(cells[0] ?? '');
  return cells.slice(isHeaded ? 1 : 0).map((cell) => cell.trim());
}

function countFrom(first: number, cells: string[]): boolean {
  const [, before, after] = /^([qp]?)\d+([.)]?)$/i.exec(cells[0] ?? '') ?? [];
  return cells.every((cell, at) => cell === `${before}${first + at}${after}`);
}

function opensOptions(line: Line | undefined): boolean {
  const label = line?.label;
  return label?.family === 'LETTER' && label.value === 1 && label.isSure;
}

/** Gathers the lines under a key's heading, whatever their layout. */
class KeyReader {
  readonly items: KeyItem[] = [];
  /** The numbers of a table whose answers are in a later row, as the first and how many. */
  private waiting = { first: 0, count: 0 };

  /** False when the line is no part of a key. */
  add(line: Line, below: Line | undefined): boolean {
    const cells = cellsOf(line.text.text);
    const { first, count } = this.waiting;
    const next = count > 0 ? first + count : (this.items.at(-1)?.number ?? 0) + 1;
    if (countFrom(next, cells)) {
      this.waiting = { first: count > 0 ? first : next, count: count + cells.length };
      return true;
    }
    const answers = count > 0 && cells.length !== count ? [line.text.text] : cells;
    const found =
      count > 0 || cells.every(isChoice)
        ? answers.map((answer, at) => ({
            line: line.line,
            number: next - count + at,
            answer: new Styled(answer),
          }))
        : itemsIn(line, below);
    if (count > 0) this.waiting = { first: first + found.length, count: count - found.length };
    for (const item of found) this.items.push(item);
    return found.length > 0;
  }

  /** A sentence right below an item explains it. */
  explain({ text, followsBlank }: Line): boolean {
    const [last, cue] = [this.items.at(-1), explanationCueLength(text.text)];
    if (!last || (cue === 0 && (followsBlank || !isSentence(text.text)))) return false;
    last.explanation = Styled.join([last.explanation ?? [], text.slice(cue)].flat(), ' ');
    return true;
  }
}

function itemsIn(line: Line, below: Line | undefined): KeyItem[] {
  const short = shortItemsIn(line);
  return short.length > 0 ? short : writtenItemsIn(line, below);
}

/** A table's header, or the names of the test's parts. */
const MAX_LINES_BETWEEN_ITEMS = 2;

/** Reads on until the test resumes. A key that has an item for each of the `asked` questions is whole. */
function keyUnderHeading(lines: Line[], start: number, rest: Styled, asked: number): Found {
  const reader = new KeyReader();
  const heading = lines[start];
  if (heading && rest.text && !reader.add({ ...heading, text: rest }, lines[start + 1])) return [[], start];
  let end = start + 1;
  for (let at = end; at - end <= MAX_LINES_BETWEEN_ITEMS; at++) {
    const [line, below] = [lines[at], lines[at + 1]];
    const hasOptionsAt = (place: number): boolean =>
      opensOptions(lines[place]) && lines[place + 1]?.label?.family !== 'NUMBER';
    if (!line || endsInQuestion(line.text.text) || hasOptionsAt(at) || hasOptionsAt(at + 1)) break;
    const isWhole = asked > 0 && reader.items.length >= asked;
    if (isWhole && (at > end || line.followsBlank) && shortItemsIn(line).length === 0) break;
    if (reader.add(line, below) || (at === end && reader.explain(line))) end = at + 1;
  }
  return [reader.items, end];
}

/** With no heading, only letters and truths make a key, and not where they could be a question's options. */
function bareKey(lines: Line[], start: number, follows: number): Found {
  const items: KeyItem[] = [];
  let end = start;
  for (let line = lines[end]; line && !line.isCode; line = lines[++end]) {
    const found = shortItemsIn(line);
    if (found.length === 0) break;
    for (const item of found) items.push(item);
  }
  const [first, above] = [items[0], lines[start - 1]];
  if (!first || !above || (first.number !== 1 && first.number !== follows + 1)) return [[], end];
  const endsOptions = above.label?.family === 'LETTER';
  const standsApart =
    endsOptions ||
    lines[start]?.followsBlank ||
    ((items.length > 2 || (above.followsBlank && !above.label?.isSure)) && !asks(above.text.text));
  const isTrueAndFalse =
    items.length === 2 &&
    items.every(({ answer }, at) => answer.text.length > 1 && truthNamed(answer.text) === (at === 0));
  const isKey = standsApart && !isTrueAndFalse && (items.length > 1 || (endsOptions && end === lines.length));
  return [isKey ? items : [], end];
}

/** Two rows, of numbers and of letters, are a key by their shape alone. */
function bareTable(lines: Line[], start: number): Found {
  const [numbers, answers] = [lines[start], lines[start + 1]];
  if (!numbers || !answers || !/^(?:\S{1,10}\s+)?1[\s|]+2[\s|]/.test(numbers.text.text)) return [[], start];
  if (!cellsOf(answers.text.text).every(isChoice)) return [[], start];
  return keyUnderHeading(lines, start - 1, new Styled(''), 0);
}

/** What the text as a whole says about a line that could be a key or one question's answer. */
interface Counts {
  cues: number;
  /** Since the last key. */
  numbered: number;
  choices: number;
}

/** Whatever comes before `: 1a, 2b` heads a key, unless it is an option or a question. */
function otherHeadingIn({ line, text, label }: Line): { length: number; isPlural: boolean } | null {
  const [words] = (!label?.isSure && /^[^?:]{3,80}:\s*(?=1)/.exec(text.text)) || [];
  return words && shortItemsIn({ line, text: text.slice(words.length) }).length > 1
    ? { length: words.length, isPlural: true }
    : null;
}

function headedKey(lines: Line[], start: number, { cues, numbered, choices }: Counts): Found {
  const line = lines[start];
  if (!line || line.isCode) return [[], start];
  const { text } = line.text;
  const heading =
    numbered > 0 && namesColumns(text)
      ? { length: text.length, isPlural: true }
      : (keyHeadingIn(text) ?? otherHeadingIn(line));
  const above = lines[start - 1];
  const pairsColumns = above?.label?.family === 'NUMBER' && RIGHT_COLUMN.test(above.text.text);
  if (!heading || pairsColumns) return [[], start];
  const rest = line.text.slice(heading.length);
  const [items, end] = keyUnderHeading(lines, start, rest, numbered);
  const isOnlyCue = cues <= 1;
  if (!rest.text || /^\D{0,9}\d/.test(rest.text)) {
    const isLoneItem = heading.isPlural && items.every(({ answer }) => !rest.text || isChoice(answer.text));
    return [(heading.isPlural || isOnlyCue) && (items.length > 1 || isLoneItem) ? items : [], end];
  }
  // `Answers: a, c` is a key if it has a letter for each question, and not one question's two right options.
  const opensTest =
    numbered + choices === 0 && start < 3 && !lines.slice(0, start).some((above) => asks(above.text.text));
  const isKey = opensTest ? heading.isPlural : items.length === Math.max(choices, numbered);
  if (!isOnlyCue || items.length < 2) return [[], end];
  // At the end of several questions it is a key even if a letter is missing, and then nobody knows which.
  const isMiscounted =
    choices > 1 && end === lines.length && items.every(({ answer }) => isChoice(answer.text));
  return [isKey ? items : isMiscounted ? items.map((item) => ({ ...item, number: UNPLACED })) : [], end];
}

/** `1. Paris`, `2. Rome` at the very end, after as many questions that have nothing else under them. */
function closingList(lines: Line[]): Found | null {
  const count = lines.at(-1)?.label?.value ?? 0;
  const start = lines.length - count;
  if (count < 2 || start < count || !lines[start]?.followsBlank) return null;
  const questions = lines.slice(start - count, start);
  const items = lines.slice(start).flatMap((line) => (asks(line.text.text) ? [] : itemsIn(line, undefined)));
  const isKey =
    items.length === count &&
    questions.every((line, at) => line.label?.value === at + 1 && items[at]?.number === at + 1) &&
    questions.every(({ text }) => endsInQuestion(text.text) || text.text.includes('__'));
  return isKey ? [items, start] : null;
}

export function withoutKeys(all: Line[]): { lines: Line[]; keys: KeyList[] } {
  const closing = closingList(all);
  if (closing) return { lines: all.slice(0, closing[1]), keys: [closing[0]] };
  const [lines, keys]: [Line[], KeyList[]] = [[], []];
  const cues = all.filter(({ text }) => answerCueLength(text.text) > 0).length;
  const counts = { cues, numbered: 0, choices: 0 };
  // Lines that were read in vain are not tried again, which keeps the time linear.
  const tried = { headed: 0, bare: 0 };
  for (let at = 0; at < all.length;) {
    let [key, end]: Found = at < tried.headed ? [[], tried.headed] : headedKey(all, at, counts);
    tried.headed = end;
    if (key.length === 0) [key, end] = bareTable(all, at);
    if (key.length === 0 && at >= tried.bare) {
      [key, end] = bareKey(all, at, keys.at(-1)?.at(-1)?.number ?? 0);
      tried.bare = end;
    }
    const line = all[at];
    if (key.length > 0) {
      keys.push(key);
      Object.assign(counts, { numbered: 0, choices: 0 });
    } else if (line) {
      lines.push(line);
      if (line.label?.family === 'NUMBER') counts.numbered++;
      if (opensOptions(line)) counts.choices++;
    }
    at = key.length > 0 ? end : at + 1;
  }
  return { lines, keys };
}
