import type { ReadQuestion } from '../shared/answers.ts';
import { DESCRIPTION, NO_BRACES, SEVERAL_GAPS, UNCLOSED_BRACE } from '../shared/entry-reasons.ts';
import { BLANK, truthAnswers, withMoodleNumbers } from '../shared/moodle/answers.ts';
import { isCloze, readCloze } from '../shared/moodle/cloze.ts';
import { labelsOf } from '../shared/moodle/labels.ts';
import { MATHS, moodleText } from '../shared/moodle/text.ts';
import { questionOf } from '../shared/question-of.ts';
import { readEntries } from '../shared/read-entries.ts';
import type { Format, ReadOptions } from '../shared/reading.ts';
import { BadEntry, type Warn } from '../shared/reasons.ts';
import { truthNamed } from '../shared/words.ts';
import { giftAnswers } from './answers.ts';
import { ANSWERS_START, giftBlocks, type GiftBlock } from './blocks.ts';
import { cutAt, masked, withFormat } from './syntax.ts';
import { writeGift } from './write.ts';

const END_COMMENT = /^[^\S\n]*\/\/.*/;
const BARE_ANSWERS = /^[^\S\n]*(~.+\n[^\S\n]*=|=.+\n[^\S\n]*~)/m;

interface Braces {
  start: number;
  end: number;
}

function outerBraces(mask: string): Braces[] {
  const found: Braces[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: brace, index } of mask.matchAll(/[{}]/g)) {
    if (brace === '{' && depth++ === 0) start = index;
    if (brace === '}' && depth > 0 && --depth === 0) found.push({ start, end: index });
  }
  if (depth > 0) throw new BadEntry(UNCLOSED_BRACE);
  return found;
}

/** Maths and code bring braces of their own, which people do not escape. */
function answerBraces(source: string): Braces {
  const mask = masked(source).replace(MATHS, (maths) =>
    /\{\s*[=~#]/.test(maths) ? maths : '_'.repeat(maths.length),
  );
  const all = outerBraces(mask);
  const marked = all.filter(({ start, end }) => /^\{\s*[=~#]|[\s\S]~/.test(mask.slice(start, end)));
  if (marked.length > 1) throw new BadEntry(SEVERAL_GAPS);
  const braces = marked[0] ?? all.at(-1);
  if (!marked[0] && BARE_ANSWERS.test(mask)) throw new BadEntry(NO_BRACES);
  if (!braces) throw new BadEntry(DESCRIPTION);
  return braces;
}

/** Text after the answers makes a blank, unless it is only the end of a sentence that had already ended. */
function stemOf(before: string, after: string): string {
  const rest = after.replace(/<\/\w+>|<br\s*\/?>/g, '').trim();
  const hasEnded = !rest || (/[?.!]$/.test(before.trimEnd()) && /^[.;"]+$/.test(rest));
  return hasEnded ? before : before + BLANK + after;
}

function readBlock(block: GiftBlock, options: ReadOptions, warn: Warn): ReadQuestion {
  const labels = labelsOf(block.category, block.tags);
  const whole = block.text.trim();
  const [title, untitled] = whole.startsWith('::') ? cutAt(whole.slice(2), '::') : ['', whole];
  const source = untitled || title;
  if (isCloze(source)) {
    const { text, answers } = readCloze(source);
    const stem = withFormat(text);
    return questionOf({ ...labels, answers, text: moodleText(stem.text, stem.format) }, warn);
  }
  const { start, end } = answerBraces(source);
  const { text, format } = withFormat(
    stemOf(source.slice(0, start), source.slice(end + 1).replace(END_COMMENT, '')),
  );
  const [body, general] = cutAt(source.slice(start + 1, end), '####');
  const feedback = withFormat(general, format);
  const truth = truthNamed(cutAt(body, '#')[0]);
  const answers =
    truth === null ? giftAnswers(body.trim(), format) : truthAnswers(truth, labels.language, options);
  return questionOf(
    {
      ...labels,
      answers,
      // With no text, Moodle asks the title.
      text: moodleText(text || (untitled && withFormat(title).text), format),
      explanation: moodleText(feedback.text, feedback.format),
    },
    warn,
  );
}

export const gift: Format = {
  id: 'gift',
  sniff: ({ text }) =>
    /^(\$CATEGORY:|::.{1,500}::)/m.test(text) ||
    ((ANSWERS_START.test(text) || BARE_ANSWERS.test(text) || /\? ?\{[^{}\n]*\}$/m.test(text)) &&
      !/^ANSWER: ?[A-Z]$/m.test(text)),
  async read({ text }, options) {
    const collector = await readEntries(giftBlocks(text), options, (block, into) =>
      into.question(block.line, (warn) => withMoodleNumbers(readBlock(block, options, warn), options, warn)),
    );
    return collector.reading(this.id);
  },
  write: writeGift,
};
