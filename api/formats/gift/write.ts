import { formattedForm, plainText } from '../../../rules/questions/formatting.ts';
import { GAP_MARK } from '../../../rules/questions/kinds/gaps.ts';
import { namesOthers } from '../../../rules/questions/option-order.ts';
import { kindOf, type QuestionKind } from '../../../rules/questions/question.ts';
import { BLANK } from '../shared/moodle/answers.ts';
import {
  bankOf,
  choiceOf,
  isFractionAsText,
  numbersOf,
  rowsOf,
  shortAnswersOf,
  withUnitInText,
} from '../shared/moodle/writing/answers.ts';
import { blocksOf } from '../shared/moodle/writing/bank.ts';
import {
  type Embed,
  feedbackHtml,
  hasFragileSpace,
  hasMaths,
  hasTags,
  htmlOf,
  mediaHtml,
  optionHtml,
} from '../shared/moodle/writing/html.ts';
import {
  CASE_IN_GIFT,
  GAP_AS_BLANK,
  GAPS_IN_GIFT,
  LETTERS_IN_GIFT,
  ORDER_IN_GIFT,
  SHUFFLED_IN_GIFT,
  SIGNS_IN_GIFT,
} from '../shared/moodle/writing/losses.ts';
import { tagsOf } from '../shared/moodle/writing/tags.ts';
import type { Bank, BankFile, BankQuestion } from '../shared/reading.ts';
import { BadEntry, type Warn } from '../shared/reasons.ts';
import { guardEntities } from '../shared/writing.ts';
import { escapeGift } from './syntax.ts';

/** What stands between the braces. */
type AnswerLines = (question: BankQuestion, isHtml: boolean, warn: Warn) => string[];

/** What Moodle puts in place of an escaped character while it reads, and so would turn into one. */
const STAND_IN = /&&(010|(035|058|061|092|123|125|126);)/;

const embed: Embed = ({ bytes, mimeType }) => `data:${mimeType};base64,${bytes.toString('base64')}`;

/** Moodle typesets no maths in plain text. In HTML, every sign that GIFT might misread can be an entity. */
function needsHtml(question: BankQuestion): boolean {
  const { text, explanation, options, pairs = [], formatted, image, sound, optionImages } = question;
  const lefts = pairs.map(({ left }) => left);
  const isRich = (one: string): boolean => {
    const plain = plainText(one, formatted);
    return (
      [hasTags, hasMaths, hasFragileSpace].some((has) => has(one, formatted)) ||
      guardEntities(plain) !== plain ||
      STAND_IN.test(plain)
    );
  };
  return (
    [image, sound, ...(optionImages ?? [])].some(Boolean) ||
    [text, explanation ?? '', ...options, ...lefts].some(isRich) ||
    lefts.some((left) => plainText(left, formatted).includes('->'))
  );
}

const formatMark = (isHtml: boolean): string => (isHtml ? '[html]' : '[plain]');

const shown = (text: string, { formatted }: BankQuestion, isHtml: boolean): string =>
  isHtml ? htmlOf(text, formatted) : plainText(text, formatted);

/** Repeating the format keeps a leading % or [ from being read as a weight or as another format. */
const field = (text: string, isHtml: boolean): string =>
  (/^[%[]/.test(text) ? formatMark(isHtml) : '') + escapeGift(text);

const choice: AnswerLines = (question, isHtml, warn) => {
  const { options, shuffles } = choiceOf(question, question.formatted);
  if (namesOthers(options.map(({ text }) => formattedForm(text, question.formatted))))
    throw new BadEntry(LETTERS_IN_GIFT);
  if (!shuffles) warn(SHUFFLED_IN_GIFT);
  // An = is what makes it a single choice. With no ~ beside them, several would be a short answer.
  const marked = question.kind === 'SINGLE_CHOICE' && options.find(({ weight }) => weight > 0);
  return options.map((option) => {
    const { text, weight } = option;
    const mark = option === marked ? '=' : weight === 0 ? '~' : `~%${weight}%`;
    return (
      mark + field(isHtml ? optionHtml(question, text, embed, warn) : shown(text, question, false), isHtml)
    );
  });
};

const typed: AnswerLines = (question, _, warn) => {
  if (question.caseCounts) throw new BadEntry(CASE_IN_GIFT);
  const answers = shortAnswersOf(question, warn);
  // An arrow and an = make a matching question, and only the first answer can do without its =.
  const hasArrow = answers.some(({ text }) => text.includes('->'));
  if ((hasArrow && answers.length > 1) || answers.some(({ text }) => STAND_IN.test(text)))
    throw new BadEntry(SIGNS_IN_GIFT);
  return answers.map(({ text, weight }) => {
    const format = /^\[(html|moodle|plain|markdown)/i.test(text) ? '[plain]' : '';
    return `${hasArrow ? '' : '='}%${weight}%${format}${escapeGift(text)}`;
  });
};

const numeric: AnswerLines = (question, _, warn) =>
  numbersOf(question, warn).map(({ value, tolerance }) => `=${value}:${tolerance}`);

const matching: AnswerLines = (question, isHtml, warn) =>
  rowsOf(question, warn).map(({ left, right }) => {
    if (STAND_IN.test(right)) throw new BadEntry(SIGNS_IN_GIFT);
    return `=${field(shown(left, question, isHtml), isHtml)} -> ${escapeGift(right)}`;
  });

const ANSWER_LINES: Record<QuestionKind, AnswerLines> = {
  SINGLE_CHOICE: choice,
  MULTIPLE_CHOICE: choice,
  TEXT: typed,
  NUMBER: numeric,
  MATCH: matching,
  ORDER() {
    throw new BadEntry(ORDER_IN_GIFT);
  },
  GAPS() {
    throw new BadEntry(GAPS_IN_GIFT);
  },
};

/** A lone gap as GIFT's "missing word": an ordinary question with a blank. */
function withLoneGapAsBlank(question: BankQuestion, warn: Warn): BankQuestion {
  const [gap, another] = question.gaps ?? [];
  if (question.kind !== 'GAPS' || !gap || another) return question;
  warn(GAP_AS_BLANK);
  const kind = gap.kind === 'TEXT' || gap.kind === 'NUMBER' ? gap.kind : 'SINGLE_CHOICE';
  const body = kindOf({ kind }).bodyOf(gap.kind === 'BANK' ? { ...gap, options: bankOf(question) } : gap);
  return { ...question, ...body, kind, text: question.text.replace(GAP_MARK, BLANK), gaps: [], spares: [] };
}

function giftQuestion(stored: BankQuestion, warn: Warn): string {
  const gapless = withLoneGapAsBlank(stored, warn);
  const tags = tagsOf(gapless);
  const question = withUnitInText(gapless, warn);
  const kind = isFractionAsText(question) ? 'TEXT' : question.kind;
  const isHtml = needsHtml(question);
  const answers = ANSWER_LINES[kind](question, isHtml, warn);
  const stem = shown(question.text, question, isHtml) + mediaHtml(question, embed);
  const feedback = isHtml ? feedbackHtml(question) : shown(question.explanation ?? '', question, false);
  return [
    ...(tags.length > 0 ? [`// ${tags.map((tag) => `[tag:${tag}]`).join(' ')}`] : []),
    `${formatMark(isHtml)}${escapeGift(stem)} {${kind === 'NUMBER' ? '#' : ''}`,
    ...answers.map((line) => `\t${line}`),
    ...(feedback ? [`\t####${field(feedback, isHtml)}`] : []),
    '}\n',
  ].join('\n');
}

export function writeGift(bank: Bank): BankFile {
  const { blocks, ...account } = blocksOf(bank, {
    category: (path) => `$CATEGORY: ${path}\n`,
    description: (passage) => `[html]<p>${escapeGift(htmlOf(passage, true))}</p>\n`,
    question: giftQuestion,
  });
  return { fileName: 'speed-mages.gift.txt', mimeType: 'text/plain', content: blocks.join('\n'), ...account };
}
