// Which numbered and bulleted lines are questions, which are options, and which head a part of the test.
import { groupBy } from '../../lists.ts';
import type { Label } from '../labels.ts';
import { unlabelled } from '../lines.ts';
import { BLANK, isSentence } from '../wording.ts';
import { inlineAnswerOf } from './inline-answer.ts';
import { hasSureMark } from './marks.ts';
import { isAsking, isFree, type Part, settle } from './part.ts';

/** A list, and what stands around it. */
interface Listed {
  items: Part[];
  above: Part;
  /** The number of the question whose text is above, if it has one. */
  head: Label | null;
  next: Part | undefined;
}

/** The lines from `start` that are numbered 1, 2, 3… or have bullets, up to one that has options of its own. */
function listFrom(parts: Part[], start: number): Part[] {
  const first = parts[start];
  const list: Part[] = [];
  for (let part = first; isFree(part, 'NUMBER', 'ROMAN', 'BULLET'); part = parts[start + list.length]) {
    const { family, style, value } = part.label;
    if (style !== first?.label?.style || (family !== 'BULLET' && value !== list.length + 1)) break;
    if (list.length > 1 && part.followsBlank && !list[1]?.followsBlank) break;
    if (list.length > 0 && part.indent.length < first.indent.length) break;
    list.push(part);
  }
  const next = parts[start + list.length];
  const last = list.at(-1);
  const opensAnother =
    next?.label?.family === 'BULLET' || (next?.label?.value === 1 && next.label.family !== 'LETTER');
  const isStem =
    last &&
    next &&
    !next.followsBlank &&
    (opensAnother || next.role === 'OPTION') &&
    list.length > 2 &&
    last.label?.family === 'NUMBER';
  return isStem && (opensAnother || isAsking(last)) ? list.slice(0, -1) : list;
}

const isQuestion = (part: Part): boolean => {
  const rest = unlabelled(part);
  return (
    rest.text.includes('?') ||
    rest.text.endsWith(':') ||
    BLANK.test(rest.text) ||
    Boolean(inlineAnswerOf(rest)?.isSure)
  );
};

const isBare = (part: Part | undefined): part is Part => part?.role === 'TEXT' && !part.label;

/** A star before two of several bare lines is their mark. */
function areMarks({ items, above, next }: Listed): boolean {
  const hasBareSibling =
    (isBare(next) && !next.followsBlank && !isAsking(next)) ||
    !(above.label || isAsking(above) || isSentence(above.text.text));
  return hasBareSibling && items.every(({ label }) => /^[*+✓✔✅]$/.test(label?.signs[0] ?? ''));
}

/** Whether a list belongs to the question above it, and is not itself a list of questions. */
function isNested(list: Listed): boolean {
  const { items, above, head, next } = list;
  const label = items[0]?.label;
  if (!label || items.length < 2) return false;
  const isMarked = items.some((part) => hasSureMark(unlabelled(part), part.label?.signs));
  const isUnderQuestion = above.text.text.includes('?');
  const areQuestions = items.filter(isQuestion).length * 2 >= items.length && !(isMarked && isAsking(above));
  if (label.family === 'BULLET') return (isUnderQuestion || !areQuestions) && !areMarks(list);
  if (areQuestions) return false;
  const [isRoman, isAnswered] = [label.family === 'ROMAN', isMarked || next?.role === 'ANSWER'];
  if (head) {
    const isUnderNumber = head.style === label.style || (head.family === 'NUMBER' && label.isSure);
    return isUnderNumber || isRoman || isAnswered || isAsking(above) || isSentence(above.text.text);
  }
  const precedesQuestion = isBare(next) && next.text.text.includes('?');
  return (
    isMarked ||
    isUnderQuestion ||
    BLANK.test(above.text.text) ||
    (isAsking(above) && (isRoman || isAnswered || precedesQuestion))
  );
}

/** Statements that lettered options then refer to stay in the question's text. */
function isQuoted({ items, head, next }: Listed, afterNext: Part | undefined): boolean {
  const mayAskBelow = head !== null || items[0]?.label?.family === 'ROMAN';
  return (
    next?.role === 'OPTION' ||
    (mayAskBelow && isBare(next) && !next.followsBlank && afterNext?.role === 'OPTION')
  );
}

/** A doubtful style such as `1 -` counts when its lines count up, and at least one goes on with a word. */
function trustedStyles(parts: Part[]): Set<string> {
  const doubtful = parts.filter((part) => isFree(part, 'NUMBER', 'ROMAN') && !part.label.isSure);
  const byStyle = [...groupBy(doubtful, ({ label }) => label?.style ?? '')];
  const trusted = byStyle.filter(([style, own]) => {
    const values = own.map(({ label }) => label?.value ?? 0);
    const inStep = values.filter((value, at) => value === 1 || value === (values[at - 1] ?? NaN) + 1).length;
    const start = own.length > 1 ? /^[\p{L}¿¡]/u : /^[\p{Lu}¿¡]/u;
    const hasWords = own.some(
      (part) => start.test(unlabelled(part).text) || !unlabelled(part).text || part.text.text.includes('\t'),
    );
    return inStep * 2 > own.length && (hasWords || /[.)]/.test(style));
  });
  return new Set(trusted.map(([style]) => style));
}

const LONGEST_STEP = 3;
const STEP_TO_A_YEAR = 100;

/** A wrapped line may begin with a year, or with a number in another style. `reached` is each style's last number. */
function isStray(
  { value, style, isSure }: Label,
  reached: Map<string, number>,
  above: Part | undefined,
  isInStem: boolean,
): boolean {
  const step = value - (reached.get(style) ?? 0);
  if (value <= 1 || step === 1) return false;
  if (!isSure && above?.role !== 'ANSWER') return true;
  const isOutOfStep = reached.size > 0 && (step < 0 || step > LONGEST_STEP);
  return isOutOfStep && (isInStem || !reached.has(style) || step > STEP_TO_A_YEAR);
}

export function settleNumbers(parts: Part[]): void {
  const trusted = trustedStyles(parts);
  const reached = new Map<string, number>();
  let head: Label | null = null;
  for (let at = 0; at < parts.length; at++) {
    const [part, above] = [parts[at], parts[at - 1]];
    if (part?.role !== 'TEXT' && part?.role !== 'FURNITURE') head = null;
    if (!isFree(part, 'NUMBER', 'ROMAN', 'BULLET', 'QUESTION')) continue;
    const label: Label = part.label;
    const followsStem =
      above?.role === 'TEXT' || above?.role === 'HEAD' || (above?.role === 'FURNITURE' && head !== null);
    const items: Part[] =
      followsStem && (label.family === 'BULLET' || label.value === 1) ? listFrom(parts, at) : [];
    const list: Listed | undefined = above && { items, above, head, next: parts[at + items.length] };
    if (list && isNested(list)) {
      if (!isQuoted(list, parts[at + items.length + 1])) {
        for (const item of items) settle(item, 'OPTION');
        head = null;
      }
      at += items.length - 1;
    } else if (label.family === 'BULLET') {
      for (const item of items.length > 0 ? items : [part])
        if (!head && isQuestion(item)) settle(item, 'HEAD');
      at += Math.max(0, items.length - 1);
    } else if (
      (label.isSure || trusted.has(label.style)) &&
      (part.followsBlank || !isStray(label, reached, above, head !== null))
    ) {
      settle(part, 'HEAD');
      reached.set(label.style, label.value);
      head = label;
    }
  }
}

/** A labelled line with only numbered questions under it heads a part of the test. */
export function settleSections(parts: Part[]): void {
  for (const [at, part] of parts.entries())
    if (
      isFree(part, 'LETTER') &&
      part.label.isSure &&
      parts[at + 1]?.role === 'HEAD' &&
      parts[at + 1]?.label?.value === 1
    )
      settle(part, 'HEADING');
  const marked = parts.filter(({ role }) => role === 'HEAD' || role === 'OPTION' || role === 'ANSWER');
  const heads = marked.flatMap((part, at) => (part.role === 'HEAD' ? { part, next: marked[at + 1] } : []));
  for (const own of groupBy(heads, ({ part }) => part.label?.style).values()) {
    const sections = own.filter(({ part: { label, text }, next }) => {
      const opensList = next?.role === 'HEAD' && next.label?.value === 1;
      const isOuter = next?.role === 'HEAD' && next.label?.style !== label?.style;
      return !text.text.includes('?') && (isOuter || (opensList && label?.value === 1));
    });
    for (const { part, next } of sections)
      if (
        sections.length * 2 >= own.length ||
        (next?.label?.family === 'LETTER' && part.label?.family === 'NUMBER') ||
        (next?.label?.value === 1 && part.label?.value === 1 && !inlineAnswerOf(part.rest))
      )
        settle(part, 'HEADING');
  }
}
