// Groups the lines into questions, and what stands between them.
import { MAX_OPTIONS } from '../../questions/faults.ts';
import type { Line } from '../lines.ts';
import { NOTHING, type Styled } from '../styled.ts';
import {
  asks,
  endsInQuestion,
  isRoutine,
  isSentence,
  isWrapped,
  joined,
  looksLikeCode,
  ORDER,
  QUESTION_WORD,
  startsLowercase,
  TITLE_WORD,
} from '../wording.ts';
import { inlineAnswerOf, type Separator } from './inline-answer.ts';
import { hasSureMark, type Option } from './marks.ts';
import type { Part } from './roles.ts';

export interface Stated {
  line: number;
  text: Styled;
}

export interface Entry {
  line: number;
  lastLine: number;
  number: number | null;
  /** Without its number. Bare options, or an answer, may still be among its lines. */
  body: Line[];
  options: Option[];
  /** The rows of a matching exercise. */
  pairs: Part[];
  answers: Stated[];
  explanation: Styled | null;
}

/** A title, a heading, an instruction or a passage. */
export interface Aside {
  aside: Part[];
}

/** Some text, and the options and answers below it. */
interface Chunk {
  text: Part[];
  options: Part[][];
  pairs: Part[];
  answers: Part[][];
  explanation: Part[];
}

const isClosed = ({ options, pairs, answers, explanation }: Chunk): boolean =>
  options.length + pairs.length + answers.length + explanation.length > 0;

/** For each line, the role of the first that is not plain text, from it on. */
function rolesAhead(parts: Part[]): (Part | undefined)[] {
  let ahead: Part | undefined;
  return parts
    .toReversed()
    .map((part) => (ahead = part.role === 'TEXT' ? ahead : part))
    .reverse();
}

/** Where a plain line goes if it carries on an option, an answer or an explanation. */
function carriedOn(
  chunk: Chunk,
  part: Part,
  ahead: Part | undefined,
  below: Part | undefined,
): Part[] | undefined {
  const [option, answer] = [chunk.options.at(-1), chunk.answers.at(-1)];
  const owner = chunk.explanation.length > 0 ? chunk.explanation : (answer ?? option);
  const above = owner?.at(-1);
  if (!owner || !above) return undefined;
  if (!above.rest.text) return part.followsBlank && owner === answer ? undefined : owner;
  const value = option?.[0]?.label?.value ?? 0;
  const precedesNext =
    ahead?.role === 'OPTION' &&
    value > 0 &&
    (ahead.label?.value ?? 0) > 1 &&
    ahead.label?.family === option?.[0]?.label?.family;
  if (owner === option && (precedesNext || part.isCode)) return owner;
  if (
    part.followsBlank ||
    (below?.role === 'OPTION' &&
      !(below.label?.family === 'BULLET' && startsLowercase(part.text.text) && !asks(part.text.text))) ||
    asks(part.text.text)
  )
    return undefined;
  const isIndented = part.indent.length > (owner[0]?.indent.length ?? 0) + 1;
  const runsOn =
    isIndented ||
    (isWrapped(above.text.text, part.text.text) &&
      (startsLowercase(part.text.text) || ahead?.role !== 'OPTION'));
  if (owner === option)
    return runsOn || (ahead?.role === 'ANSWER' && below === ahead && owner.length > 1) ? owner : undefined;
  // A sentence below the answer explains it, unless the next question has no number and may begin with it.
  const explains =
    isSentence(part.text.text) &&
    ahead?.role !== 'OPTION' &&
    ahead?.role !== 'ANSWER' &&
    !ORDER.test(part.text.text);
  if (owner === answer)
    return explains && !startsLowercase(part.text.text)
      ? chunk.explanation
      : runsOn && above.text.text.length > 40
        ? owner
        : undefined;
  return runsOn || explains ? owner : undefined;
}

function chunksOf(parts: Part[]): Chunk[] {
  const chunks: Chunk[] = [];
  const ahead = rolesAhead(parts);
  const begin = (): Chunk => {
    const chunk = { text: [], options: [], pairs: [], answers: [], explanation: [] };
    chunks.push(chunk);
    return chunk;
  };
  for (const [at, part] of parts.entries()) {
    const chunk = chunks.at(-1) ?? begin();
    switch (part.role) {
      case 'HEAD':
      case 'HEADING':
        begin().text.push(part);
        break;
      case 'OPTION': {
        const restarts = chunk.options.length > 0 && (part.label?.value === 1 || chunk.answers.length > 0);
        (restarts ? begin() : chunk).options.push([part]);
        break;
      }
      case 'PAIR':
        chunk.pairs.push(part);
        break;
      case 'ANSWER':
        chunk.answers.push([part]);
        break;
      case 'EXPLANATION':
        chunk.explanation.push(part);
        break;
      case 'FURNITURE':
      case 'TEXT': {
        const owner = part.role === 'TEXT' ? carriedOn(chunk, part, ahead[at], parts[at + 1]) : undefined;
        (owner ?? (isClosed(chunk) ? begin() : chunk).text).push(part);
      }
    }
  }
  return chunks;
}

const bare = (part: Part): Line => ({
  ...part,
  text: part.rest,
  label: part.role === 'TEXT' ? part.label : null,
});
const filled = (parts: Part[]): Line[] => parts.filter(({ rest }) => rest.text).map(bare);

function optionOf(parts: Part[]): Option {
  const [{ line, label, text } = { line: 0, label: null, text: NOTHING }] = parts;
  return {
    line,
    value: label?.value || null,
    label: text.slice(0, label?.length),
    signs: label?.signs ?? [],
    text: joined(filled(parts)),
  };
}

function entryOf(body: Part[], chunk?: Chunk): Entry {
  const { options = [], pairs = [], answers = [], explanation = [] } = chunk ?? {};
  const lines = [...body, ...options.flat(), ...pairs, ...answers.flat(), ...explanation].map(
    ({ line }) => line,
  );
  const [head] = body;
  return {
    line: lines[0] ?? 0,
    lastLine: lines.reduce((one, other) => Math.max(one, other), 0),
    number: (head?.role === 'HEAD' && head.label?.value) || null,
    body: filled(body),
    options: options.map(optionOf),
    pairs,
    answers: answers
      .map((parts) => ({ line: parts[0]?.line ?? 0, text: joined(filled(parts)) }))
      .filter(({ text }) => /[^\s_.…]/.test(text.text)),
    explanation: explanation.length > 0 ? joined(filled(explanation)) : null,
  };
}

const textOf = (block: Part[]): string => block.map(({ rest }) => rest.text).join(' ');
const standsAlone = ({ role }: Part): boolean => role === 'HEADING' || role === 'FURNITURE';
const isAsking = ({ rest }: Part): boolean => asks(rest.text) && !isRoutine(rest.text);
const hasQuestion = (block: Part[]): boolean => block.some(({ rest }) => rest.text.includes('?'));
const isCode = (block: Part[]): boolean => block.some(looksLikeCode);

const LONGEST_TITLE = 100;
const SHORTEST_PASSAGE = 200;

/** Short, with no ending, and not the first half of a wrapped question. */
const isTitleLike = ({ role, rest: { text } }: Part, below: Part): boolean =>
  role === 'TEXT' &&
  text.length < LONGEST_TITLE &&
  !isSentence(text) &&
  !asks(text) &&
  !QUESTION_WORD.test(text) &&
  !ORDER.test(text) &&
  (Boolean(below.label?.isSure) || QUESTION_WORD.test(below.rest.text) || !isWrapped(text, below.rest.text));

interface Context {
  isNumbered: boolean;
  separator: Separator | undefined;
}

/** Paragraphs, parted again wherever another question plainly begins. */
function blocksOf({ text, options }: Chunk, opensText: boolean, { separator }: Context): Part[][] {
  const blocks: Part[][] = [];
  const isHeaded = text[0]?.role === 'HEAD';
  let hasAsked = false;
  const isAnswered = (above: Part, part: Part): boolean => {
    const found = looksLikeCode(above) && !separator ? null : inlineAnswerOf(above.rest, separator);
    return Boolean(
      found &&
      (found.isSure || !isHeaded) &&
      !(isHeaded
        ? startsLowercase(part.rest.text) || isAsking(part)
        : !found.isSure && startsLowercase(part.rest.text) && !isAsking(part)),
    );
  };
  for (const [at, part] of text.entries()) {
    const [block, above] = [blocks.at(-1), text[at - 1]];
    const isOwn = isHeaded && blocks.length === 1;
    const begins =
      !block ||
      !above ||
      (part.followsBlank && Boolean(above.rest.text || !isOwn)) ||
      standsAlone(part) ||
      standsAlone(above) ||
      isAnswered(above, part) ||
      (!isOwn &&
        block.length === 1 &&
        isRoutine(above.rest.text) &&
        !isWrapped(above.rest.text, part.rest.text) &&
        above.rest.text.endsWith('.')) ||
      (!isOwn &&
        opensText &&
        block.length === 1 &&
        blocks.length < 4 &&
        !hasAsked &&
        isTitleLike(above, part)) ||
      (!isOwn &&
        above.rest.text.length > SHORTEST_PASSAGE &&
        isSentence(above.rest.text) &&
        isAsking(part) &&
        !hasAsked) ||
      (!isOwn &&
        options.length === 0 &&
        hasAsked &&
        isAsking(part) &&
        !isWrapped(above.rest.text, part.rest.text));
    if (begins) blocks.push([part]);
    else block.push(part);
    hasAsked = (hasAsked && !begins) || isAsking(part);
  }
  return blocks;
}

const looksLikeOptions = (lines: Part[]): boolean =>
  lines.length >= 2 &&
  lines.length <= MAX_OPTIONS &&
  (lines.some(({ rest }) => hasSureMark(rest)) ||
    lines.every(({ role, rest }) => role === 'TEXT' && !isSentence(rest.text) && !asks(rest.text)));

/** With no number, no options and no answer below it, a block must show by itself that it is a question. */
function isQuestion(block: Part[], { isNumbered, separator }: Context): boolean {
  const [first, ...others] = block;
  if (!first || standsAlone(first)) return false;
  if (
    others.length > 0 &&
    others.length <= MAX_OPTIONS &&
    block.slice(1).some(({ rest }) => hasSureMark(rest))
  )
    return true;
  const mayBeTitle = TITLE_WORD.test(first.rest.text.slice(0, 15));
  const inline =
    block.length <= 2 && inlineAnswerOf((others[0] ?? first).rest, mayBeTitle ? undefined : separator);
  if (isNumbered) return Boolean(inline && inline.isSure && endsInQuestion(inline.question.text));
  if (inline && (inline.isSure || asks(inline.question.text))) return true;
  if (isRoutine(textOf(block))) return false;
  const asking = block.findLastIndex(isAsking);
  if (asking < 0)
    return (
      isSentence(first.rest.text) &&
      !ORDER.test(first.rest.text) &&
      others.length > 2 &&
      looksLikeOptions(others)
    );
  const ending = block[asking]?.rest.text ?? '';
  return ending.endsWith(':')
    ? looksLikeOptions(block.slice(asking + 1))
    : textOf(block).length < SHORTEST_PASSAGE * 2 || asking === block.length - 1;
}

/** How many of the last blocks are the text of the options below: code and quotations stay with what asks about them. */
function stemLength(blocks: Part[][], opensText: boolean, context: Context): number {
  const last = blocks.at(-1) ?? [];
  if (last[0] && standsAlone(last[0])) return 0;
  let count = 1;
  for (let hasAsked = hasQuestion(last), block = last; count < blocks.length; count++) {
    const above = blocks[blocks.length - count - 1] ?? [];
    const text = textOf(above);
    if (
      above.some(standsAlone) ||
      (inlineAnswerOf(above.at(-1)?.rest ?? NOTHING, context.separator)?.isSure && !isCode(above))
    )
      break;
    const introduces = isCode(block)
      ? asks(text) || isSentence(text)
      : text.endsWith(':') && !isRoutine(text) && !opensText;
    const setsScene =
      !opensText &&
      isSentence(text) &&
      !hasQuestion(above) &&
      text.length < SHORTEST_PASSAGE &&
      !ORDER.test(text) &&
      !isRoutine(text);
    if (!(
      isCode(above) ||
      introduces ||
      setsScene ||
      (!hasAsked && hasQuestion(above) && above.length === 1)
    ))
      break;
    if (hasAsked && hasQuestion(above)) break;
    hasAsked ||= hasQuestion(above);
    block = above;
  }
  return count;
}

/** How many of the first blocks belong to the number that heads them, when no options or answer close it. */
function headLength(blocks: Part[][]): number {
  let count = 1;
  for (let block = blocks[1]; block && !block.some(standsAlone); block = blocks[++count]) {
    const above = blocks[count - 1] ?? [];
    const isAnswered = inlineAnswerOf(above.at(-1)?.rest ?? NOTHING)?.isSure && !isCode(above);
    const awaitsMore =
      above.length === 1 &&
      (count === 1 || isCode(above)) &&
      (!hasQuestion(above) ? hasQuestion(block) || textOf(above).endsWith(':') : false);
    const isOptions = count === 1 && above.length === 1 && looksLikeOptions(block);
    if (isAnswered || !(isCode(block) || awaitsMore || isOptions || (isCode(above) && hasQuestion(block))))
      break;
  }
  return count;
}

function itemsOf(chunk: Chunk, opensText: boolean, context: Context): (Entry | Aside)[] {
  const isHeaded = chunk.text[0]?.role === 'HEAD';
  if (isHeaded && isClosed(chunk)) return [entryOf(chunk.text, chunk)];
  const blocks = blocksOf(chunk, opensText, context);
  const loose = (block: Part[]): Entry | Aside =>
    isQuestion(block, context) ? entryOf(block) : { aside: block };
  if (isHeaded) return [entryOf(blocks.splice(0, headLength(blocks)).flat()), ...blocks.map(loose)];
  if (!isClosed(chunk)) return blocks.map(loose);
  // A line to write on, or `Options:`, may stand between a question and the rest.
  while (blocks.at(-1)?.every(({ rest }) => !rest.text)) blocks.pop();
  const stem = blocks.splice(blocks.length - Math.min(blocks.length, stemLength(blocks, opensText, context)));
  return [...blocks.map(loose), entryOf(stem.flat(), chunk)];
}

export function entriesOf(parts: Part[], separator?: Separator): (Entry | Aside)[] {
  const context = { isNumbered: parts.some(({ role }) => role === 'HEAD'), separator };
  const chunks = chunksOf(parts).filter((chunk) => chunk.text.length > 0 || isClosed(chunk));
  return chunks.flatMap((chunk, at) => itemsOf(chunk, at === 0, context));
}
