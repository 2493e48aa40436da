// A chunk's plain text may hold a title, a passage and several questions. This parts them, and tells which is which.
import { MAX_OPTIONS } from '../../questions/faults.ts';
import {
  asks,
  endsInQuestion,
  isRoutine,
  isSentence,
  isWrapped,
  looksLikeCode,
  ORDER,
  QUESTION_WORD,
  startsLowercase,
  TITLE_WORD,
} from '../wording.ts';
import type { Chunk } from './chunks.ts';
import { inlineAnswerOf, type Separator } from './inline-answer.ts';
import { hasSureMark } from './marks.ts';
import type { Part } from './part.ts';

export type Block = Part[];

export interface Context {
  /** Whether the test numbers its questions. */
  isNumbered: boolean;
  /** Whether the chunk is the text's first. */
  opensText: boolean;
  separator: Separator | undefined;
}

const LONGEST_TITLE = 100;
const MAX_TITLES = 3;
const SHORTEST_PASSAGE = 200;

const textOf = (block: Block): string => block.map(({ rest }) => rest.text).join(' ');
const standsAlone = ({ role }: Part): boolean => role === 'HEADING' || role === 'FURNITURE';
const isAsking = ({ rest }: Part): boolean => asks(rest.text) && !isRoutine(rest.text);
const hasQuestion = (block: Block): boolean => block.some(({ rest }) => rest.text.includes('?'));
const isCode = (block: Block): boolean => block.some(looksLikeCode);
const hasMark = (block: Block): boolean => block.some(({ rest }) => hasSureMark(rest));

/** Short, with no ending, and not the first half of a wrapped question. */
function isTitleAbove({ rest: { text } }: Part, below: Part): boolean {
  if (
    text.length >= LONGEST_TITLE ||
    isSentence(text) ||
    asks(text) ||
    QUESTION_WORD.test(text) ||
    ORDER.test(text)
  )
    return false;
  return (
    Boolean(below.label?.isSure) || QUESTION_WORD.test(below.rest.text) || !isWrapped(text, below.rest.text)
  );
}

const isInstruction = ({ rest: { text } }: Part): boolean => text.endsWith('.') && isRoutine(text);

const isPassage = ({ rest: { text } }: Part): boolean => text.length > SHORTEST_PASSAGE && isSentence(text);

/** Whether a line ends in its own answer, and the next does not show that the question goes on. */
function isAnsweredAbove(above: Part, part: Part, isHeaded: boolean, separator?: Separator): boolean {
  const found = looksLikeCode(above) && !separator ? null : inlineAnswerOf(above.rest, separator);
  if (!found) return false;
  const isLowercase = startsLowercase(part.rest.text);
  return isHeaded
    ? found.isSure && !isLowercase && !isAsking(part)
    : found.isSure || !isLowercase || isAsking(part);
}

/** Titles come before the first sentence. Short lines with a mark among them are a question and its options. */
function mostTitles(text: Part[]): number {
  const first = text.findIndex(
    (part) => part.role === 'TEXT' && (isAsking(part) || isSentence(part.rest.text)),
  );
  const opening = text.slice(0, first < 0 ? MAX_OPTIONS : first);
  const marked = opening.findIndex(({ rest }) => hasSureMark(rest));
  return Math.min(
    MAX_TITLES,
    marked < 0 ? opening.length : opening.slice(0, marked).filter(({ followsBlank }) => followsBlank).length,
  );
}

/** Paragraphs, parted again wherever something else plainly begins. */
export function blocksOf({ text, options }: Chunk, { opensText, separator }: Context): Block[] {
  const blocks: Block[] = [];
  const isHeaded = text[0]?.role === 'HEAD';
  const titles = opensText ? mostTitles(text) : 0;
  let hasAsked = false;

  function endsBlock(block: Block, above: Part, part: Part): boolean {
    if (standsAlone(part) || standsAlone(above) || isAnsweredAbove(above, part, isHeaded, separator))
      return true;
    // A number may stand alone, above its question.
    if (block[0]?.role === 'HEAD') return part.followsBlank && above.rest.text !== '';
    if (part.followsBlank || (block.length === 1 && isInstruction(above))) return true;
    if (hasAsked)
      return options.length === 0 && isAsking(part) && !isWrapped(above.rest.text, part.rest.text);
    const mayBeTitle = blocks.length <= titles && block.length === 1;
    return (mayBeTitle && isTitleAbove(above, part)) || (isPassage(above) && isAsking(part));
  }

  for (const part of text) {
    const block = blocks.at(-1) ?? [];
    const above = block.at(-1);
    const begins: boolean = !above || endsBlock(block, above, part);
    if (begins) blocks.push([part]);
    else block.push(part);
    hasAsked = (hasAsked && !begins) || isAsking(part);
  }
  return blocks;
}

const looksLikeOptions = (lines: Part[]): boolean =>
  lines.length >= 2 &&
  lines.length <= MAX_OPTIONS &&
  (hasMark(lines) ||
    lines.every(({ role, rest }) => role === 'TEXT' && !isSentence(rest.text) && !asks(rest.text)));

/** With no number, no options and no answer below it, a block must show by itself that it is a question. */
export function isQuestion(block: Block, { isNumbered, separator }: Context): boolean {
  const [first, ...others] = block;
  if (!first || standsAlone(first)) return false;
  if (others.length <= MAX_OPTIONS && hasMark(others)) return true;
  const mayBeTitle = TITLE_WORD.test(first.rest.text.slice(0, 15));
  const inline =
    block.length > 2 ? null : inlineAnswerOf((others[0] ?? first).rest, mayBeTitle ? undefined : separator);
  if (isNumbered) return inline !== null && inline.isSure && endsInQuestion(inline.question.text);
  if (inline && (inline.isSure || asks(inline.question.text))) return true;
  if (isRoutine(textOf(block))) return false;
  const asking = block.findLastIndex(isAsking);
  const ending = block[asking]?.rest.text;
  if (!ending)
    return (
      isSentence(first.rest.text) &&
      !ORDER.test(first.rest.text) &&
      others.length > 2 &&
      looksLikeOptions(others)
    );
  if (ending.endsWith(':')) return looksLikeOptions(block.slice(asking + 1));
  return asking === block.length - 1 || textOf(block).length < SHORTEST_PASSAGE * 2;
}

function isAnswered(block: Block, separator?: Separator): boolean {
  const last = block.at(-1);
  return Boolean(last && !isCode(block) && inlineAnswerOf(last.rest, separator)?.isSure);
}

/** Code and quotations stay with what introduces them, and a sentence that sets the scene with its question. */
function leadsInto(above: Block, block: Block, opensText: boolean): boolean {
  const text = textOf(above);
  if (isCode(above) || (isCode(block) && (asks(text) || isSentence(text)))) return true;
  if (opensText || isRoutine(text)) return false;
  return (
    text.endsWith(':') ||
    (isSentence(text) && !hasQuestion(above) && text.length < SHORTEST_PASSAGE && !ORDER.test(text))
  );
}

/** How many of the last blocks are the text of the options or the answer below. */
export function stemLength(blocks: Block[], { opensText, separator }: Context): number {
  let [count, hasAsked] = [0, false];
  for (let block = blocks.at(-1); block && !block.some(standsAlone); block = blocks.at(-1 - ++count)) {
    const below = count > 0 ? blocks.at(-count) : undefined;
    const isTheQuestion = hasQuestion(block) && block.length === 1;
    if (below && (isAnswered(block, separator) || (hasAsked && hasQuestion(block)))) break;
    if (below && !isTheQuestion && !leadsInto(block, below, opensText)) break;
    hasAsked ||= hasQuestion(block);
  }
  return count;
}

/** How many of the first blocks belong to the number that heads them, when no options or answer close it. */
export function headLength(blocks: Block[]): number {
  let count = 1;
  for (let block = blocks[1]; block && !block.some(standsAlone); block = blocks[++count]) {
    const above = blocks[count - 1] ?? [];
    const isUnderHead = count === 1 && above.length === 1;
    const awaitsMore = !hasQuestion(above) && (hasQuestion(block) || textOf(above).endsWith(':'));
    const belongs =
      isCode(block) ||
      (isCode(above) && hasQuestion(block)) ||
      (isUnderHead && (awaitsMore || looksLikeOptions(block)));
    if (isAnswered(above) || !belongs) break;
  }
  return count;
}
