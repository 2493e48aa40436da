import { categoryOf, tagsOf } from '../shared/moodle/labels.ts';
import type { Bank, BankFile, BankQuestion } from '../shared/reading.ts';
import {
  fitsMoodle,
  acceptedAnswer,
  guardEntities,
  htmlOf,
  imageTag,
  imageType,
  moodleNumber,
  weightOf,
} from '../shared/writing.ts';
import { escapeGift } from './syntax.ts';

function imageOf({ image, missingImage }: BankQuestion): string {
  if (image)
    return imageTag(`data:${imageType(image).mimeType};base64,${image.bytes.toString('base64')}`, image.alt);
  return missingImage ? imageTag(missingImage, '') : '';
}

function answerLines(question: BankQuestion, field: (text: string) => string): string[] {
  const { kind, options, rightAnswers, tolerances } = question;
  switch (kind) {
    case 'NUMBER':
      return rightAnswers.map((answer, index) => `=${moodleNumber(answer)}:${tolerances[index] ?? 0}`);
    case 'TEXT':
      // An arrow would make it a matching question.
      return rightAnswers.map(
        (answer) =>
          `=%100%${escapeGift(
            acceptedAnswer(answer)
              .replaceAll('->', '-&gt;')
              .replace(/^\[(?=\w+\])/, '[plain]['),
          )}`,
      );
    case 'MATCH':
    case 'GAPS':
      return [];
    case 'SINGLE_CHOICE':
      return options.map((option) => (rightAnswers.includes(option) ? '=' : '~') + field(option));
    case 'MULTIPLE_CHOICE':
      return options.map((option) => `~%${weightOf(option, question)}%${field(option)}`);
  }
}

function giftOf(question: BankQuestion): string {
  const { kind, formatted, text, explanation } = question;
  const image = imageOf(question);
  const isHtml = formatted || image !== '';
  const format = isHtml ? '[html]' : '[plain]';
  const escaped = (value: string): string =>
    escapeGift(isHtml ? htmlOf(value, formatted) : guardEntities(value));
  // Repeating the format keeps a leading % or [ from being read as a weight or as another format.
  const field = (value: string): string => (/^[%[]/.test(value) ? format : '') + escaped(value);
  const tags = tagsOf(question).map((tag) => `[tag:${tag}]`);
  return [
    ...(tags.length > 0 ? [`// ${tags.join(' ')}`] : []),
    `${format}${escaped(text)}${escapeGift(image)} {${kind === 'NUMBER' ? '#' : ''}`,
    ...answerLines(question, field).map((line) => `\t${line}`),
    ...(explanation ? [`\t####${field(explanation)}`] : []),
    '}\n',
  ].join('\n');
}

export function writeGift(bank: Bank): BankFile {
  const questions = bank.questions.filter(fitsMoodle);
  const blocks = questions.flatMap((question, index) =>
    question.subject === (questions[index - 1]?.subject ?? null)
      ? [giftOf(question)]
      : [`$CATEGORY: ${categoryOf(question)}\n`, giftOf(question)],
  );
  return {
    fileName: 'speed-mages.gift.txt',
    mimeType: 'text/plain',
    content: blocks.join('\n'),
    leftOut: bank.phrases.length + bank.questions.length - questions.length,
  };
}
