import { escapeText, plainText } from '../../../rules/questions/formatting.ts';
import { categoryOf, tagsOf } from '../shared/moodle/labels.ts';
import {
  acceptedAnswers,
  blocksOf,
  htmlOf,
  imageTag,
  moodleNumber,
  weightOf,
} from '../shared/moodle/writing.ts';
import type { Bank, BankFile, BankQuestion } from '../shared/reading.ts';
import { excerpt } from '../shared/reasons.ts';
import { imageType } from '../shared/writing.ts';

const textElement = (text: string): string => `<text>${escapeText(text)}</text>`;

function stemOf({ text, formatted, image, missingImage }: BankQuestion): string {
  const html = htmlOf(text, formatted);
  if (!image) return textElement(html + (missingImage ? imageTag(missingImage, '') : ''));
  const name = `image.${imageType(image).extension}`;
  const file = `<file name="${name}" path="/" encoding="base64">${image.bytes.toString('base64')}</file>`;
  return textElement(html + imageTag(`@@PLUGINFILE@@/${name}`, image.alt)) + file;
}

const choice = (question: BankQuestion): string[] => [
  `<single>${question.kind === 'SINGLE_CHOICE'}</single>`,
  `<shuffleanswers>${!question.keepsOrder}</shuffleanswers>`,
  ...question.options.map(
    (option) =>
      `<answer fraction="${weightOf(option, question)}" format="html">${textElement(htmlOf(option, question.formatted))}</answer>`,
  ),
];

const typed = (question: BankQuestion): string[] => [
  `<usecase>${question.caseCounts ? 1 : 0}</usecase>`,
  ...acceptedAnswers(question).map((answer) => `<answer fraction="100">${textElement(answer)}</answer>`),
];

const numeric = ({ rightAnswers, tolerances }: BankQuestion): string[] =>
  rightAnswers.map(
    (answer, index) =>
      `<answer fraction="100">${textElement(moodleNumber(answer))}<tolerance>${tolerances[index] ?? 0}</tolerance></answer>`,
  );

const element = (type: string, lines: string[]): string =>
  `  <question type="${type}">\n${lines.map((line) => `    ${line}\n`).join('')}  </question>\n`;

const xmlWith =
  (type: string, answerLines: typeof choice) =>
  (question: BankQuestion): string => {
    const { formatted, text, explanation } = question;
    const tags = tagsOf(question).map((tag) => `<tag>${textElement(tag)}</tag>`);
    return element(type, [
      `<name>${textElement(excerpt(plainText(text, formatted)))}</name>`,
      `<questiontext format="html">${stemOf(question)}</questiontext>`,
      `<generalfeedback format="html">${textElement(htmlOf(explanation ?? '', formatted))}</generalfeedback>`,
      ...answerLines(question),
      ...(tags.length > 0 ? [`<tags>${tags.join('')}</tags>`] : []),
    ]);
  };

export function writeMoodleXml(bank: Bank): BankFile {
  const { blocks, leftOut } = blocksOf(bank, {
    kinds: {
      SINGLE_CHOICE: xmlWith('multichoice', choice),
      MULTIPLE_CHOICE: xmlWith('multichoice', choice),
      TEXT: xmlWith('shortanswer', typed),
      NUMBER: xmlWith('numerical', numeric),
      ORDER: null,
      MATCH: null,
      GAPS: null,
    },
    switches: ['keepsOrder', 'anyOneRight', 'caseCounts', 'hasWildcards'],
    category: (question) =>
      element('category', [`<category>${textElement(categoryOf(question))}</category>`]),
  });
  const content = `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${blocks.join('')}</quiz>\n`;
  return { fileName: 'speed-mages.xml', mimeType: 'application/xml', content, leftOut };
}
