import { escapeText } from '../../../rules/questions/formatting.ts';
import type { Gap } from '../../../rules/questions/kinds/gaps.ts';
import type { QuestionKind } from '../../../rules/questions/question.ts';
import {
  choiceOf,
  isFractionAsText,
  numbersOf,
  rowsOf,
  shortAnswersOf,
  withUnitInText,
} from '../shared/moodle/writing/answers.ts';
import { blocksOf, titleOf } from '../shared/moodle/writing/bank.ts';
import { feedbackHtml, htmlOf, mediaHtml, menuItem, optionHtml } from '../shared/moodle/writing/html.ts';
import { NEEDS_ORDERING, ORDER_AS_GAPS } from '../shared/moodle/writing/losses.ts';
import { tagsOf } from '../shared/moodle/writing/tags.ts';
import type { Bank, BankFile, BankQuestion } from '../shared/reading.ts';
import type { Warn } from '../shared/reasons.ts';
import { questionElement, textElement, withFiles, type XmlBody } from './elements.ts';
import { gapsBody, withoutFalseGaps } from './write-gaps.ts';

type Writer = (question: BankQuestion, warn: Warn) => XmlBody;

const choice: Writer = (question, warn) => {
  const { options, shuffles } = choiceOf(question, question.formatted);
  return {
    type: 'multichoice',
    lines: [
      `<single>${question.kind === 'SINGLE_CHOICE'}</single>`,
      `<shuffleanswers>${shuffles}</shuffleanswers>`,
      ...options.map(
        ({ text, weight }) =>
          `<answer fraction="${weight}" format="html">${withFiles((embed) => optionHtml(question, text, embed, warn))}</answer>`,
      ),
    ],
  };
};

const typed: Writer = (question, warn) => ({
  type: 'shortanswer',
  lines: [
    `<usecase>${question.caseCounts ? 1 : 0}</usecase>`,
    ...shortAnswersOf(question, warn).map(
      ({ text, weight }) => `<answer fraction="${weight}" format="plain_text">${textElement(text)}</answer>`,
    ),
  ],
});

/** Moodle shows a unit beside the field only as one to pick. Not picking it costs nothing. */
const unitLines = (unit: string): string[] => [
  `<units><unit><multiplier>1</multiplier><unit_name>${escapeText(unit)}</unit_name></unit></units>`,
  '<showunits>1</showunits>',
  '<unitgradingtype>1</unitgradingtype>',
  '<unitpenalty>0</unitpenalty>',
];

const numeric: Writer = (question, warn) => ({
  type: 'numerical',
  lines: [
    ...numbersOf(question, warn).map(
      ({ value, tolerance }) =>
        `<answer fraction="100">${textElement(value)}<tolerance>${tolerance}</tolerance></answer>`,
    ),
    ...(question.unit ? unitLines(question.unit) : []),
  ],
});

/** Moodle's ordering cannot tell two equal items apart, and marks the right order wrong. */
const orderAsGaps: Writer = (question, warn) => {
  const { rightAnswers: items, text, formatted } = question;
  warn(ORDER_AS_GAPS);
  const places = items.map((_, index) => `[[${index + 1}]]`).join(' ');
  const gaps = items.map((item): Gap => ({ kind: 'BANK', rightAnswers: [item] }));
  const body = gapsBody({ ...question, text: places, gaps, spares: [] }, warn);
  return { ...body, stem: `${withoutFalseGaps(htmlOf(text, formatted))}<br>${body.stem}` };
};

const ordering: Writer = (question, warn) => {
  const { rightAnswers: items, formatted } = question;
  if (new Set(items).size < items.length) return orderAsGaps(question, warn);
  warn(NEEDS_ORDERING);
  return {
    type: 'ordering',
    lines: [
      '<layouttype>VERTICAL</layouttype>',
      '<selecttype>ALL</selecttype>',
      `<selectcount>${items.length}</selectcount>`,
      '<gradingtype>ABSOLUTE_POSITION</gradingtype>',
      // Without it, Moodle makes up empty hints and then fails to store them.
      '<shownumcorrect>1</shownumcorrect>',
      ...items.map(
        (item, index) =>
          `<answer fraction="${index + 1}" format="html">${textElement(htmlOf(item, formatted))}</answer>`,
      ),
    ],
  };
};

const matching: Writer = (question, warn) => ({
  type: 'matching',
  lines: [
    '<shuffleanswers>true</shuffleanswers>',
    ...rowsOf(question, warn).map(
      ({ left, right }) =>
        `<subquestion format="html">${textElement(htmlOf(left, question.formatted))}<answer>${textElement(right)}</answer></subquestion>`,
    ),
  ],
});

const WRITERS: Record<QuestionKind, Writer> = {
  SINGLE_CHOICE: choice,
  MULTIPLE_CHOICE: choice,
  TEXT: typed,
  NUMBER: numeric,
  ORDER: ordering,
  MATCH: matching,
  GAPS: gapsBody,
};

const nameOf = (asked: Parameters<typeof titleOf>[0]): string =>
  `<name>${textElement(menuItem(titleOf(asked), false))}</name>`;

function xmlQuestion(stored: BankQuestion, warn: Warn): string {
  const tags = tagsOf(stored);
  const isTyped = isFractionAsText(stored);
  // Moodle shows a unit as HTML, but compares it as text.
  const question = isTyped || stored.unit?.includes('<') ? withUnitInText(stored, warn) : stored;
  const body = WRITERS[isTyped ? 'TEXT' : question.kind](question, warn);
  const stem = body.stem ?? htmlOf(question.text, question.formatted);
  return questionElement(body.type, [
    nameOf(stored),
    `<questiontext format="html">${withFiles((embed) => stem + withoutFalseGaps(mediaHtml(question, embed)))}</questiontext>`,
    `<generalfeedback format="html">${textElement(feedbackHtml(question))}</generalfeedback>`,
    ...body.lines,
    ...(tags.length > 0
      ? [`<tags>${tags.map((tag) => `<tag>${textElement(tag)}</tag>`).join('')}</tags>`]
      : []),
  ]);
}

export function writeMoodleXml(bank: Bank): BankFile {
  const { blocks, ...account } = blocksOf(bank, {
    category: (path) => questionElement('category', [`<category>${textElement(path)}</category>`]),
    description: (passage) =>
      questionElement('description', [
        nameOf({ kind: 'TEXT', text: passage, formatted: true }),
        `<questiontext format="html">${textElement(htmlOf(passage, true))}</questiontext>`,
      ]),
    question: xmlQuestion,
  });
  const content = `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${blocks.join('')}</quiz>\n`;
  return { fileName: 'speed-mages.xml', mimeType: 'application/xml', content, ...account };
}
