// Cuts the lines wherever a question has had its options or its answer, and mends those that were wrapped.
import { asks, isSentence, isWrapped, ORDER, startsLowercase } from '../wording.ts';
import type { Part } from './part.ts';

/** Some text, and the options and answers below it. */
export interface Chunk {
  text: Part[];
  options: Part[][];
  pairs: Part[];
  answers: Part[][];
  explanation: Part[];
}

export const isClosed = ({ options, pairs, answers, explanation }: Chunk): boolean =>
  options.length + pairs.length + answers.length + explanation.length > 0;

/** What stands below a line. */
interface Below {
  next: Part | undefined;
  /** The first line that is not plain text. */
  ahead: Part | undefined;
}

function withBelow(parts: Part[]): [Part, Below][] {
  const all: [Part, Below][] = [];
  for (const part of [...parts].reverse()) {
    const [next, further] = all.at(-1) ?? [];
    all.push([part, { next, ahead: next?.role === 'TEXT' ? further?.ahead : next }]);
  }
  return all.reverse();
}

/** Whether it stands apart, or is plainly the next question. */
function beginsAnew({ text: { text }, followsBlank }: Part, { next }: Below): boolean {
  const mayPrecedeBullet = next?.label?.family === 'BULLET' && startsLowercase(text);
  return followsBlank || asks(text) || (next?.role === 'OPTION' && !mayPrecedeBullet);
}

function runsOn(lines: Part[], { text: { text }, indent }: Part, { ahead }: Below): boolean {
  const isIndented = indent.length > (lines[0]?.indent.length ?? 0) + 1;
  const mayBeStem = ahead?.role === 'OPTION' && !startsLowercase(text);
  return isIndented || (isWrapped(lines.at(-1)?.text.text ?? '', text) && !mayBeStem);
}

function continuesOption(option: Part[], part: Part, below: Below): boolean {
  const [own, { ahead, next }] = [option[0]?.label, below];
  const precedesSibling =
    ahead?.role === 'OPTION' && ahead.label?.family === own?.family && (ahead.label?.value ?? 0) > 1;
  if (precedesSibling || part.isCode || !option.at(-1)?.rest.text) return true;
  return (
    !beginsAnew(part, below) &&
    (runsOn(option, part, below) || (next?.role === 'ANSWER' && option.length > 1))
  );
}

/** A sentence below the answer explains it, unless the next question has no number and may begin with it. */
const explains = ({ text: { text } }: Part, { ahead }: Below): boolean =>
  isSentence(text) && !ORDER.test(text) && ahead?.role !== 'OPTION' && ahead?.role !== 'ANSWER';

/** An answer's line that is shorter than this had room for more. */
const FULL_ANSWER = 40;

/** The option, the answer or the explanation that a plain line carries on, if any. */
function ownerOf({ options, answers, explanation }: Chunk, part: Part, below: Below): Part[] | undefined {
  const [option, answer] = [options.at(-1), answers.at(-1)];
  const owner = explanation.length > 0 ? explanation : answer;
  const above = owner?.at(-1);
  if (!owner || !above) return option && continuesOption(option, part, below) ? option : undefined;
  if (!above.rest.text && (owner === explanation || !part.followsBlank)) return owner;
  if (beginsAnew(part, below)) return undefined;
  if (explains(part, below) && (owner === explanation || !startsLowercase(part.text.text)))
    return explanation;
  const wasFull = owner === explanation || above.text.text.length > FULL_ANSWER;
  return wasFull && runsOn(owner, part, below) ? owner : undefined;
}

export function chunksOf(parts: Part[]): Chunk[] {
  const chunks: Chunk[] = [];
  const begin = (): Chunk => {
    const chunk = { text: [], options: [], pairs: [], answers: [], explanation: [] };
    chunks.push(chunk);
    return chunk;
  };
  for (const [part, below] of withBelow(parts)) {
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
        const owner = part.role === 'TEXT' ? ownerOf(chunk, part, below) : undefined;
        (owner ?? (isClosed(chunk) ? begin() : chunk).text).push(part);
      }
    }
  }
  return chunks.filter((chunk) => chunk.text.length > 0 || isClosed(chunk));
}
