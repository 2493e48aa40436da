// Groups the lines into questions, and what stands between them.
import type { Line } from '../lines.ts';
import { NOTHING, type Styled } from '../styled.ts';
import { joined } from '../wording.ts';
import { type Block, blocksOf, type Context, headLength, isQuestion, stemLength } from './blocks.ts';
import { type Chunk, chunksOf, isClosed } from './chunks.ts';
import type { Separator } from './inline-answer.ts';
import type { Option } from './marks.ts';
import type { Part } from './part.ts';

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

const bare = ({ line, rest, role, label, indent, followsBlank, isHeading, isCode }: Part): Line => ({
  line,
  text: rest,
  label: role === 'TEXT' ? label : null,
  indent,
  followsBlank,
  isHeading,
  isCode,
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

/** Two columns may go down a page, as `a) c)` above `b) d)`. */
function inLetterOrder(options: Option[]): Option[] {
  const areDistinct = new Set(options.map(({ value }) => value)).size === options.length;
  return areDistinct ? options.sort((one, other) => (one.value ?? 0) - (other.value ?? 0)) : options;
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
    options: inLetterOrder(options.map(optionOf)),
    pairs,
    answers: answers
      .map((parts) => ({ line: parts[0]?.line ?? 0, text: joined(filled(parts)) }))
      .filter(({ text }) => /[^\s_.…]/.test(text.text)),
    explanation: explanation.length > 0 ? joined(filled(explanation)) : null,
  };
}

function itemsOf(chunk: Chunk, context: Context): (Entry | Aside)[] {
  const isHeaded = chunk.text[0]?.role === 'HEAD';
  if (isHeaded && isClosed(chunk)) return [entryOf(chunk.text, chunk)];
  const blocks = blocksOf(chunk, context);
  const loose = (block: Block): Entry | Aside =>
    isQuestion(block, context) ? entryOf(block) : { aside: block };
  if (isHeaded) return [entryOf(blocks.splice(0, headLength(blocks)).flat()), ...blocks.map(loose)];
  if (!isClosed(chunk)) return blocks.map(loose);
  // A line to write on, or `Options:`, may stand between a question and the rest.
  while (blocks.at(-1)?.every(({ rest }) => !rest.text)) blocks.pop();
  const stem = blocks.splice(blocks.length - stemLength(blocks, context));
  return [...blocks.map(loose), entryOf(stem.flat(), chunk)];
}

export function entriesOf(parts: Part[], separator?: Separator): (Entry | Aside)[] {
  const isNumbered = parts.some(({ role }) => role === 'HEAD');
  return chunksOf(parts).flatMap((chunk, at) =>
    itemsOf(chunk, { isNumbered, opensText: at === 0, separator }),
  );
}
