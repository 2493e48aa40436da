import { lineFinder, linesOf } from '../shared/lines.ts';
import type { Category, MoodleEntry } from '../shared/moodle/entries.ts';
import { FORMAT, masked, TRUTH } from './syntax.ts';

export interface GiftBlock extends MoodleEntry {
  text: string;
  tags: string[];
}

interface Run extends GiftBlock {
  isJoined: boolean;
  /** The line ends that part it from the run before. */
  lead: string;
}

export const ANSWERS_START = new RegExp(`\\{\\s*(?:[=~#]|%\\d+%|>[\\w ]{0,99}\\n|(?:${TRUTH})\\s*[#}])`, 'i');
const TITLE_ALONE = /^\s*::(?:(?!::).){0,500}::$/;
/** An instruction on a line of its own, above a line that ends in a gap. The lines after that are gaps of it too. */
const LIST_HEADING = /^[^{\n]{1,500}:\n[^{\n]{1,500}\{[^\n]{1,500}\}$/;
const CODE_MARK = /<(\/?)(pre|code)\b[^<>]{0,200}>|```/gi;
const MAX_CODE_LENGTH = 10_000;
const MAX_LINE_ENDS = 3;
/** A line of a program, in the languages that schools teach. */
const STATEMENT =
  /[;{]$|^\s*(?:\}$|#include|(?:def|class|for|while|if|elif|else)\b.*:$|(?:import|return) \S|[\w.[\]]+( ?)[-+*/]?\\?=\1\S|[\w.]+\(.*\)$)/;

/** Tags that two questions only talk about enclose no code. */
const spansQuestions = (text: string): boolean =>
  /\n::/.test(text) || (ANSWERS_START.test(masked(text)) && /\}\.?[^\S\n]*\n[^\S\n]*\n/.test(text));

/** The lines that carry on a block of code, in which a blank line or a `//` is the program's own. */
function codeLines(gift: string): Set<number> {
  const lineAt = lineFinder(gift);
  const lines = new Set<number>();
  const open = new Map<string, { index: number; line: number }>();
  for (const { 1: slash, 2: tag, index } of gift.matchAll(CODE_MARK)) {
    const [name, line] = [tag?.toLowerCase() ?? 'fence', lineAt(index)];
    const start = tag && !slash ? undefined : open.get(name);
    open.delete(name);
    if (start && index - start.index < MAX_CODE_LENGTH && !spansQuestions(gift.slice(start.index, index)))
      for (let inner = start.line + 1; inner <= line; inner++) lines.add(inner);
    else if (!slash) open.set(name, { index, line });
  }
  return lines;
}

/** Whether a line that follows a blank one still belongs to the question above it. */
function continues(last: string, next: string, isOpen: boolean): boolean {
  if (isOpen) return /^\s*[=~#}]/.test(next);
  if (TITLE_ALONE.test(last)) return !next.trimStart().startsWith('::');
  return !last.includes('}') && /^\s*\{\s*([=~#].*|\w*\s*\})?$/.test(next);
}

/** Runs of lines, each cut short where a line ends a question's answers. */
function* runsOf(gift: string): Generator<Run> {
  const code = codeLines(gift);
  let run: Run | null = null;
  let category: Category = { path: '' };
  let tags: string[] = [];
  let last = '';
  let lastLine = 0;
  let isOpen = false;
  let isParted = false;
  for (const { line, text, followsBlank } of linesOf(gift)) {
    const isCode = code.has(line);
    const lead = '\n'.repeat(Math.min(line - lastLine, MAX_LINE_ENDS));
    const start = text.trimStart();
    lastLine = line;
    isParted ||= followsBlank;
    if (start.startsWith('//') && !isCode) {
      for (const [, tag = ''] of start.matchAll(/\[tag:([^\]]{1,50})\]/g)) tags.push(tag);
    } else if (/^\$CATEGORY:/i.test(start)) {
      category = { path: start.slice('$CATEGORY:'.length) };
      isParted = true;
    } else {
      const mask = masked(text);
      const isApart: boolean = start.startsWith('::') || (isParted && !continues(last, mask, isOpen));
      if (run && (isCode || (!isApart && (isOpen || !last.endsWith('}'))))) run.text += lead + text;
      else {
        if (run) yield run;
        run = { line, text, category, tags, lead, isJoined: !isApart };
        tags = [];
        isOpen = false;
      }
      if (/[{}]/.test(mask))
        isOpen =
          mask.lastIndexOf('{') > mask.lastIndexOf('}') ||
          (isOpen && mask.split('{').length === mask.split('}').length);
      last = mask;
      isParted = false;
    }
  }
  if (run) yield run;
}

const isTitled = ({ text }: GiftBlock): boolean => text.trimStart().startsWith('::');

const isStatement = (line: string): boolean => line.length < 200 && STATEMENT.test(line);

/** Whether a text with no answers is the start of the next question, as when a blank line falls in untagged code. */
function leadsInto(block: GiftBlock, above: Run, next: Run): boolean {
  if (isTitled(next) || FORMAT.test(next.text) || next.category !== above.category) return false;
  const last = above.text.slice(above.text.lastIndexOf('\n') + 1);
  const [first = ''] = next.text.split('\n', 1);
  if (/\{[^{}]*\}/.test(masked(last))) return false;
  const opensAnswers = masked(next.text).search(ANSWERS_START) === first.length - 1;
  // A lone `x = 3` before a sentence is what that question, and maybe the next, is about.
  const isGiven = last === block.text && !isTitled(block) && /^[\p{Lu}¿]/u.test(first);
  return (
    (isStatement(last) && !isGiven) ||
    (isStatement(first) && !opensAnswers && !/[{?]./.test(first)) ||
    (isTitled(above) && last.endsWith('?'))
  );
}

/** Blank lines part questions, though people also leave them out, or put them inside one. */
export function* giftBlocks(gift: string): Generator<GiftBlock> {
  let block: GiftBlock | null = null;
  let above: Run | null = null;
  let hasAnswers = false;
  let isList = false;
  for (const run of runsOf(gift)) {
    const bringsAnswers = ANSWERS_START.test(masked(run.text));
    const carriesOn: boolean = run.isJoined
      ? !(hasAnswers && bringsAnswers) || isList
      : !hasAnswers && !!block && !!above && leadsInto(block, above, run);
    if (block && carriesOn) block.text += run.lead + run.text;
    else {
      if (block) yield block;
      block = { ...run };
      hasAnswers = false;
      isList = LIST_HEADING.test(run.text);
    }
    hasAnswers ||= bringsAnswers;
    above = run;
  }
  if (block) yield block;
}
