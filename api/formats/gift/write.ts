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
import { dataUriOf, guardEntities } from '../shared/writing.ts';
import { escapeGift } from './syntax.ts';

/** What stands between the braces. `field` writes a text in the question's format. */
type AnswerLines = (question: BankQuestion, field: (text: string) => string) => string[];

function imageOf({ image, missingImage }: BankQuestion): string {
  if (image) return imageTag(dataUriOf(image), image.alt);
  return missingImage ? imageTag(missingImage, '') : '';
}

/** One `=` only: with no `~` beside them, several would be a short answer. */
const single: AnswerLines = ({ options, rightAnswers }, field) =>
  options.map(
    (option) =>
      (option === rightAnswers[0] ? '=' : rightAnswers.includes(option) ? '~%100%' : '~') + field(option),
  );

const multiple: AnswerLines = (question, field) =>
  question.options.map((option) => `~%${weightOf(option, question)}%${field(option)}`);

/** An arrow would make it a matching question. */
const typed: AnswerLines = (question) =>
  acceptedAnswers(question).map(
    (answer) => `=%100%${escapeGift(answer.replaceAll('->', '-&gt;').replace(/^\[(?=\w+\])/, '[plain]['))}`,
  );

const numeric: AnswerLines = ({ rightAnswers, tolerances }) =>
  rightAnswers.map((answer, index) => `=${moodleNumber(answer)}:${tolerances[index] ?? 0}`);

const giftWith =
  (answerLines: AnswerLines) =>
  (question: BankQuestion): string => {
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
  };

export function writeGift(bank: Bank): BankFile {
  const { blocks, leftOut } = blocksOf(bank, {
    kinds: {
      SINGLE_CHOICE: giftWith(single),
      MULTIPLE_CHOICE: giftWith(multiple),
      TEXT: giftWith(typed),
      NUMBER: giftWith(numeric),
      ORDER: null,
      MATCH: null,
      GAPS: null,
    },
    switches: ['anyOneRight', 'hasWildcards'],
    category: (question) => `$CATEGORY: ${categoryOf(question)}\n`,
  });
  return { fileName: 'speed-mages.gift.txt', mimeType: 'text/plain', content: blocks.join('\n'), leftOut };
}
