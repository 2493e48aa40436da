// Tells what each line is for, from its label and its neighbours'. Each step settles only lines that are still TEXT.
import { groupBy } from '../../lists.ts';
import { MAX_OPTIONS } from '../../questions/faults.ts';
import { type Label, labelOf } from '../labels.ts';
import { type Line, unlabelled } from '../lines.ts';
import type { Styled } from '../styled.ts';
import { asks, BLANK, endsInQuestion, isFurniture, isSentence, namesSection } from '../wording.ts';
import { announcesOptions, answerCueLength, explanationCueLength } from './cues.ts';
import { inlineAnswerOf } from './inline-answer.ts';
import { hasSureMark } from './marks.ts';

/** A HEAD begins a question with a number or another label, and a PAIR is a row of a matching exercise. */
export type Role = 'HEAD' | 'OPTION' | 'PAIR' | 'ANSWER' | 'EXPLANATION' | 'HEADING' | 'FURNITURE' | 'TEXT';

export interface Part extends Line {
  role: Role;
  /** What follows its label or its cue, if its role has one. */
  rest: Styled;
}

/** An option may be wrapped, or be a few lines of code. */
const MAX_LINES_IN_OPTION = 12;
const WORK_OUT = /\b(?:calcul|resol|resuelve|solve|work out|opera)/i;
/** `1. dog <tab> b) gat` */
export const RIGHT_COLUMN = /(?:\t| {2})\(?([a-l])[.)] +(?=\S)/i;

function settle(part: Part, role: Role, cue = part.label?.length ?? 0): void {
  part.role = role;
  part.rest = part.text.slice(cue);
}

const isFree = (part: Part | undefined, ...families: Label['family'][]): part is Part & { label: Label } =>
  part?.role === 'TEXT' && part.label !== null && families.includes(part.label.family);

const isAsking = (part: Part): boolean => asks(unlabelled(part).text);

function settleCues(parts: Part[]): void {
  for (const [at, part] of parts.entries()) {
    if (part.isCode) continue;
    const { text } = part.text;
    const next = parts[at + 1]?.label;
    // Whatever comes right before an option a is its question, even `Solution: 5 g in…`.
    const isStem =
      next?.family === 'LETTER' && next.value === 1 && next.isSure && asks(text) && !text.endsWith(':');
    const [answer, explanation] = isStem ? [0, 0] : [answerCueLength(text), explanationCueLength(text)];
    if (announcesOptions(text) && next) settle(part, 'FURNITURE', text.length);
    else if (answer > 0) settle(part, 'ANSWER', answer);
    else if (explanation > 0) settle(part, 'EXPLANATION', explanation);
    else if (!part.label?.isSure && isFurniture(text))
      settle(part, 'FURNITURE', /^[_.…]/.test(text) ? text.length : 0);
    else if (namesSection(text) || (part.isHeading && !part.label && !isAsking(part)))
      settle(part, 'HEADING', 0);
  }
}

function settlePairs(parts: Part[]): void {
  const letterIn = (part: Part | undefined): string =>
    (isFree(part, 'NUMBER') && RIGHT_COLUMN.exec(unlabelled(part).text)?.[1]?.toLowerCase()) || '';
  for (let at = 0, end = 0; at < parts.length; at = Math.max(end, at + 1)) {
    for (end = at; letterIn(parts[end]) && !parts[end]?.text.text.includes('?');) end++;
    const rows = parts.slice(at, end);
    if (rows.length > 1 && new Set(rows.map(letterIn)).size === rows.length)
      for (const row of rows) settle(row, 'PAIR');
  }
}

/** Letters may skip one, repeat one, or go down two columns, as long as they look alike. */
function continuesRun(label: Label, run: Label[], sharesLine: boolean): boolean {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || label.value === 1) return false;
  if (label.value === last.value + 1) return label.style === first.style || (label.isSure && first.isSure);
  const isNew = label.value === last.value || run.every(({ value }) => value !== label.value);
  const isNear = sharesLine || label.value <= last.value + 2;
  return (
    label.style === first.style &&
    label.isSure &&
    isNew &&
    isNear &&
    first.value === 1 &&
    label.value <= MAX_OPTIONS
  );
}

/** Another question, or another option a. */
const endsRun = ({ family, isSure, value, style }: Label, last: Label | undefined): boolean =>
  family === 'LETTER' ? value === 1 && (isSure || style === last?.style) : family !== 'BULLET' && isSure;

/** The indexes of the lettered lines that go with the one at `start`. */
function letterRun(parts: Part[], start: number): number[] {
  const [run, labels]: [number[], Label[]] = [[], []];
  for (let at = start; at - (run.at(-1) ?? start) <= MAX_LINES_IN_OPTION; at++) {
    const part = parts[at];
    if (part?.role !== 'TEXT') break;
    const last = labels.at(-1);
    const label =
      last?.value === 8 && part.label?.family === 'ROMAN' ? labelOf(part.text.text, true) : part.label;
    if (
      label?.family === 'LETTER' &&
      (!last || continuesRun(label, labels, parts[at - 1]?.line === part.line))
    ) {
      part.label = label;
      run.push(at);
      labels.push(label);
    } else if (!last?.isSure && (!last?.style.match(/[-:]$/) || part.followsBlank)) break;
    else if (label && endsRun(label, last)) break;
  }
  return run;
}

/** Beside `a.5`, the dash of `b.-3` is a minus. */
function giveBackMinus(options: Part[]): void {
  if (options.every(({ label }) => label?.style.endsWith('.-'))) return;
  for (const part of options) {
    const cue = (part.label?.length ?? 0) - 1;
    if (/^\.-\d/.test(part.text.text.slice(cue - 1))) settle(part, 'OPTION', cue);
  }
}

/** Lettered lines that each have an answer of their own. Sums may be options too, unless they are to be worked out. */
function areExercises(items: Part[], above: Part | undefined, below: Part | undefined): boolean {
  const areSums = WORK_OUT.test(above?.text.text ?? '') && !above?.text.text.includes('?');
  return (
    below?.role !== 'ANSWER' &&
    items.every((item) => {
      const found = inlineAnswerOf(unlabelled(item));
      return (
        found?.isSure &&
        !hasSureMark(unlabelled(item), item.label?.signs) &&
        (endsInQuestion(found.question.text) || (areSums && /^[^\p{L}]*=$/u.test(found.question.text)))
      );
    })
  );
}

/** Questions may be lettered where their options are not. */
function settleLetteredHeads(parts: Part[]): void {
  const stems = parts.filter(
    (part, at) => isFree(part, 'LETTER') && part.label.isSure && parts[at + 1]?.role === 'OPTION',
  );
  if (stems.length > 1 && stems.every(({ label }, at) => label?.value === at + 1))
    for (const stem of stems) settle(stem, 'HEAD');
}

function settleLetters(parts: Part[]): void {
  for (let at = 0; at < parts.length; at++) {
    const first = parts[at];
    if (!isFree(first, 'LETTER')) continue;
    const run = letterRun(parts, at);
    const end = run.at(-1) ?? at;
    const [last, next] = [parts[end]?.label, parts[end + 1]];
    // What comes right before another option a is its question: `E. coli is…`, or a dialogue of A and B.
    if (isFree(next, 'LETTER') && next.label.value === 1 && letterRun(parts, end + 1).length > 1) {
      const isDialogue = last?.style === first.label.style && last.style !== next.label.style;
      run.splice(isDialogue ? 0 : -1);
    }
    const isLone = run.length === 1 && !(first.label.value === 1 && first.label.style.endsWith(')'));
    const items = isLone ? [] : run.flatMap((index) => parts[index] ?? []);
    const role = areExercises(items, parts[at - 1], next) ? 'HEAD' : 'OPTION';
    for (const item of items) settle(item, role);
    if (role === 'OPTION') giveBackMinus(items);
    if (run.length > 1) at = run.at(-1) ?? at;
  }
}

/** In `Q: … A: …`, an A with no B is the answer. So is a lone letter below the options. */
function settleReplies(parts: Part[]): void {
  let isOpen = false;
  for (const [at, part] of parts.entries()) {
    const [lone, arrow = ''] = /^((?:[→➡👉✓✔✅]|[-=]>) ?)?\(?[a-j]\)?$/iu.exec(part.text.text) ?? [];
    const above = parts[at - 1];
    if (
      lone &&
      part.role === 'TEXT' &&
      above?.role === 'OPTION' &&
      above.rest.text &&
      parts[at + 1]?.role !== 'OPTION'
    )
      settle(part, 'ANSWER', arrow.length);
    if (isOpen && isFree(part, 'LETTER') && part.label.style === 'A:' && part.label.value === 1)
      settle(part, 'ANSWER');
    isOpen =
      part.role === 'TEXT' && (isOpen || part.label?.family === 'QUESTION' || endsInQuestion(part.text.text));
  }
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

/** Whether a list belongs to the question above it, and is not itself a list of questions. */
function isNested(list: Part[], above: Part, head: Part | null, next: Part | undefined): boolean {
  const label = list[0]?.label;
  if (!label || list.length < 2) return false;
  const isMarked = list.some((part) => hasSureMark(unlabelled(part), part.label?.signs ?? []));
  const isAnswered = isMarked || next?.role === 'ANSWER';
  const isUnderQuestion = above.text.text.includes('?');
  if (
    list.filter(isQuestion).length * 2 >= list.length &&
    !(isMarked || (isUnderQuestion && label.family === 'BULLET'))
  )
    return false;
  if (label.family === 'BULLET') {
    // A star before two of several bare lines is their mark.
    const hasBareSibling = next?.role === 'TEXT' && !next.label && !next.followsBlank && !isAsking(next);
    const areMarks = list.every((part) => /^[*+✓✔✅]$/.test(part.label?.signs[0] ?? ''));
    return !areMarks || !(hasBareSibling || !(above.label || isAsking(above) || isSentence(above.text.text)));
  }
  if (head?.label?.family === 'NUMBER' && head.label.style !== label.style && label.isSure) return true;
  if (head)
    return (
      isAnswered ||
      isAsking(above) ||
      isSentence(above.text.text) ||
      label.family === 'ROMAN' ||
      head.label?.style === label.style
    );
  return (
    isMarked ||
    isUnderQuestion ||
    BLANK.test(above.text.text) ||
    (label.family === 'ROMAN' && isAsking(above)) ||
    (isAsking(above) &&
      (isAnswered || (next?.role === 'TEXT' && !next.label && next.text.text.includes('?'))))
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

function settleNumbers(parts: Part[]): void {
  const trusted = trustedStyles(parts);
  /** The question whose text is being read, if it has a number. */
  let open: Part | null = null;
  const reached = new Map<string, number>();
  for (let at = 0; at < parts.length; at++) {
    const [part, above] = [parts[at], parts[at - 1]];
    if (part?.role !== 'TEXT' && part?.role !== 'FURNITURE') open = null;
    if (!isFree(part, 'NUMBER', 'ROMAN', 'BULLET', 'QUESTION')) continue;
    const { family, style, value, isSure } = part.label;
    const followsStem =
      above && (above.role === 'TEXT' || above.role === 'HEAD' || (above.role === 'FURNITURE' && open));
    const list = followsStem && (family === 'BULLET' || value === 1) ? listFrom(parts, at) : [];
    const next = parts[at + list.length];
    if (above && isNested(list, above, open, next)) {
      // Statements that the options then refer to stay in the question's text.
      const isQuoted =
        next?.role === 'OPTION' ||
        (next?.role === 'TEXT' &&
          !next.label &&
          !next.followsBlank &&
          parts[at + list.length + 1]?.role === 'OPTION' &&
          (open || family === 'ROMAN'));
      if (!isQuoted) for (const item of list) settle(item, 'OPTION');
      if (!isQuoted) open = null;
      at += list.length - 1;
    } else if (family === 'BULLET') {
      for (const item of list.length > 0 ? list : [part]) if (!open && isQuestion(item)) settle(item, 'HEAD');
      at += Math.max(0, list.length - 1);
    } else if (isSure || trusted.has(style)) {
      const step = value - (reached.get(style) ?? 0);
      // A wrapped line may begin with a year, or with a number in another style.
      const isStray =
        !part.followsBlank &&
        reached.size > 0 &&
        value > 1 &&
        (step < 0 || step > 3) &&
        (open || !reached.has(style) || step > 100);
      if (isStray || (!isSure && step !== 1 && value > 1 && !part.followsBlank && above?.role !== 'ANSWER'))
        continue;
      settle(part, 'HEAD');
      reached.set(style, value);
      open = part;
    }
  }
}

/** A labelled line with only numbered questions under it heads a part of the test. */
function settleSections(parts: Part[]): void {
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

export function withRoles(lines: Line[]): Part[] {
  const parts = lines.map((line): Part => ({ ...line, role: 'TEXT', rest: line.text }));
  for (const step of [
    settleCues,
    settlePairs,
    settleLetters,
    settleReplies,
    settleNumbers,
    settleLetteredHeads,
    settleSections,
  ])
    step(parts);
  return parts;
}
