import { escapeText, plainText } from '../../../rules/questions/formatting.ts';
import { categoryOf, tagsOf } from '../shared/moodle/labels.ts';
import type { Bank, BankFile, BankQuestion } from '../shared/reading.ts';
import { excerpt } from '../shared/reasons.ts';
import {
  fitsMoodle,
  acceptedAnswer,
  htmlOf,
  imageTag,
  imageType,
  moodleNumber,
  weightOf,
} from '../shared/writing.ts';

const TYPES = {
  SINGLE_CHOICE: 'multichoice',
  MULTIPLE_CHOICE: 'multichoice',
  TEXT: 'shortanswer',
  NUMBER: 'numerical',
  MATCH: 'matching',
  GAPS: 'cloze',
};

const textElement = (text: string): string => `<text>${escapeText(text)}</text>`;

function stemOf({ text, formatted, image, missingImage }: BankQuestion): string {
  const html = htmlOf(text, formatted);
  if (!image) return textElement(html + (missingImage ? imageTag(missingImage, '') : ''));
  const name = `image.${imageType(image).extension}`;
  const file = `<file name="${name}" path="/" encoding="base64">${image.bytes.toString('base64')}</file>`;
  return textElement(html + imageTag(`@@PLUGINFILE@@/${name}`, image.alt)) + file;
}

function answerLines(question: BankQuestion): string[] {
  const { kind, formatted, options, rightAnswers, tolerances } = question;
  if (kind === 'TEXT')
    return [
      '<usecase>0</usecase>',
      ...rightAnswers.map(
        (answer) => `<answer fraction="100">${textElement(acceptedAnswer(answer))}</answer>`,
      ),
    ];
  if (kind === 'NUMBER')
    return rightAnswers.map(
      (answer, index) =>
        `<answer fraction="100">${textElement(moodleNumber(answer))}<tolerance>${tolerances[index] ?? 0}</tolerance></answer>`,
    );
  return [
    `<single>${kind === 'SINGLE_CHOICE'}</single>`,
    '<shuffleanswers>true</shuffleanswers>',
    ...options.map(
      (option) =>
        `<answer fraction="${weightOf(option, question)}" format="html">${textElement(htmlOf(option, formatted))}</answer>`,
    ),
  ];
}

const element = (type: string, lines: string[]): string =>
  `  <question type="${type}">\n${lines.map((line) => `    ${line}\n`).join('')}  </question>\n`;

function xmlOf(question: BankQuestion): string {
  const { kind, formatted, text, explanation } = question;
  const tags = tagsOf(question).map((tag) => `<tag>${textElement(tag)}</tag>`);
  return element(TYPES[kind], [
    `<name>${textElement(excerpt(plainText(text, formatted)))}</name>`,
    `<questiontext format="html">${stemOf(question)}</questiontext>`,
    `<generalfeedback format="html">${textElement(htmlOf(explanation ?? '', formatted))}</generalfeedback>`,
    ...answerLines(question),
    ...(tags.length > 0 ? [`<tags>${tags.join('')}</tags>`] : []),
  ]);
}

export function writeMoodleXml(bank: Bank): BankFile {
  const questions = bank.questions.filter(fitsMoodle);
  const elements = questions.flatMap((question, index) =>
    question.subject === (questions[index - 1]?.subject ?? null)
      ? [xmlOf(question)]
      : [element('category', [`<category>${textElement(categoryOf(question))}</category>`]), xmlOf(question)],
  );
  return {
    fileName: 'speed-mages.xml',
    mimeType: 'application/xml',
    content: `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${elements.join('')}</quiz>\n`,
    leftOut: bank.phrases.length + bank.questions.length - questions.length,
  };
}
