import { linesOf } from '../shared/lines.ts';
import { masked, TRUTH } from './syntax.ts';

export interface GiftBlock {
  line: number;
  text: string;
  category: string;
  tags: string[];
}

export const ANSWERS_START = new RegExp(`\\{\\s*(?:[=~#]|(?:${TRUTH})\\s*[#}])`, 'i');
const TITLE_ALONE = /^\s*::(?:(?!::).){0,500}::$/;

/** Whether a line that follows a blank one still belongs to the question above it. */
function continues(last: string, next: string, isOpen: boolean): boolean {
  if (isOpen) return /^\s*[=~#}]/.test(next);
  if (TITLE_ALONE.test(last)) return !next.trimStart().startsWith('::');
  return !last.includes('}') && /^\s*\{\s*([=~#].*|\w*\s*\})?$/.test(next);
}

/** Runs of lines, each cut short where a line ends a question's answers. */
function* runsOf(gift: string): Generator<GiftBlock & { isJoined: boolean }> {
  let run: (GiftBlock & { isJoined: boolean }) | null = null;
  let category = '';
  let tags: string[] = [];
  let last = '';
  let isOpen = false;
  let isParted = false;
  for (const { line, text, followsBlank } of linesOf(gift)) {
    isParted ||= followsBlank;
    const start = text.trimStart();
    if (start.startsWith('//')) {
      for (const [, tag = ''] of start.matchAll(/\[tag:([^\]]{1,50})\]/g)) tags.push(tag);
    } else if (/^\$CATEGORY:/i.test(start)) {
      category = start.slice('$CATEGORY:'.length);
      isParted = true;
    } else {
      const mask = masked(text);
      const isApart: boolean = start.startsWith('::') || (isParted && !continues(last, mask, isOpen));
      if (run && !isApart && (isOpen || !last.endsWith('}'))) run.text += `\n${text}`;
      else {
        if (run) yield run;
        run = { line, text, category, tags, isJoined: !isApart };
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

/** Blank lines part questions, though people also leave them out, or put them inside one. */
export function* giftBlocks(gift: string): Generator<GiftBlock> {
  let block: GiftBlock | null = null;
  let hasAnswers = false;
  for (const run of runsOf(gift)) {
    const bringsAnswers = ANSWERS_START.test(masked(run.text));
    if (block && run.isJoined && !(hasAnswers && bringsAnswers)) block.text += `\n${run.text}`;
    else {
      if (block) yield block;
      block = run;
      hasAnswers = false;
    }
    hasAnswers ||= bringsAnswers;
  }
  if (block) yield block;
}
