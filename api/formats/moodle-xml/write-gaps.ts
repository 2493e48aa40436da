// Moodle has three types for a text with gaps. Each question takes the one that is most like it.
import { formattedForm } from '../../../rules/questions/formatting.ts';
import { type Gap, GAP_MARK } from '../../../rules/questions/kinds/gaps.ts';
import type { Weighted } from '../shared/moodle/answers.ts';
import {
  bankOf,
  choiceOf,
  isFractionAsText,
  numbersOf,
  shortAnswersOf,
} from '../shared/moodle/writing/answers.ts';
import { fitsMenu, hasMaths, htmlOf, menuItem } from '../shared/moodle/writing/html.ts';
import { BANK_AS_LISTS, UNIT_IN_TEXT } from '../shared/moodle/writing/losses.ts';
import type { BankQuestion } from '../shared/reading.ts';
import type { Warn } from '../shared/reasons.ts';
import { textElement, type XmlBody } from './elements.ts';

/** Text that Moodle would take for a gap of its own: `[[0]]`, `{#1}` or `{1:SA:…}`. */
const FALSE_GAP = /\[(?=\[\d+]])|\{(?=#\d|\d*:)/g;

const asEntity = (sign: string): string => `&#${sign.charCodeAt(0)};`;

export const withoutFalseGaps = (html: string): string => html.replace(FALSE_GAP, asEntity);

/** The question's text, with each gap as `write` gives it. */
function stemWith({ text, formatted, gaps = [] }: BankQuestion, write: (gap: Gap) => string): string {
  return htmlOf(text, formatted)
    .split(GAP_MARK)
    .map((piece, index) => {
      const gap = index % 2 === 1 && gaps[Number(piece) - 1];
      return gap ? write(gap) : withoutFalseGaps(piece);
    })
    .join('');
}

function dragAndDrop(question: BankQuestion): XmlBody {
  const { gaps = [], formatted } = question;
  const words = bankOf(question);
  // All or none, since a word that alone could be used again would give itself away.
  const infinite =
    new Set(gaps.map(({ rightAnswers }) => rightAnswers[0])).size < gaps.length ? '<infinite/>' : '';
  return {
    type: 'ddwtos',
    stem: stemWith(question, ({ rightAnswers: [word = ''] }) => `[[${words.indexOf(word) + 1}]]`),
    lines: [
      '<shuffleanswers>true</shuffleanswers>',
      ...words.map(
        (word) => `<dragbox>${textElement(htmlOf(word, formatted))}<group>1</group>${infinite}</dragbox>`,
      ),
    ],
  };
}

function missingWords(question: BankQuestion, shuffles: boolean): XmlBody {
  const choices: string[] = [];
  let group = 0;
  const stem = stemWith(question, (gap) => {
    const { options } = choiceOf(gap, question.formatted);
    const right = choices.length + options.findIndex(({ weight }) => weight > 0) + 1;
    group++;
    for (const { text } of options)
      choices.push(
        `<selectoption>${textElement(menuItem(text, question.formatted))}<group>${group}</group></selectoption>`,
      );
    return `[[${right}]]`;
  });
  return { type: 'gapselect', stem, lines: [`<shuffleanswers>${shuffles}</shuffleanswers>`, ...choices] };
}

/** Moodle decodes a cloze's entities once and knows only the escapes \} and \#. Even &amp; would hide a ~ after it. */
const escapeCloze = (answer: string): string =>
  answer.replace(/^=|^%(?=-?\d)|[~}#]|&(?=#|\w+;|$)|\\(?![a-z(*)])|\{(?=\d*:)/gi, (sign) =>
    sign === '}' || sign === '#' ? `\\${sign}` : asEntity(sign),
  );

function clozeGap(type: string, answers: Weighted[], escape = escapeCloze): string {
  const written = answers.map(({ text, weight }) => (weight > 0 ? '=' : '') + escape(text));
  return `{1:${type}:${written.join('~')}}`;
}

function listGap(gap: Gap, formatted: boolean): string {
  const { options, shuffles } = choiceOf(gap, formatted);
  // Radio buttons can show what a menu cannot.
  const layout = options.every(({ text }) => fitsMenu(text, formatted)) ? '' : 'H';
  const type = `MULTICHOICE_${layout}${shuffles ? 'S' : ''}`.replace(/_$/, '');
  return clozeGap(
    type,
    options.map(({ text, weight }) => ({ text: htmlOf(text, formatted), weight })),
  );
}

function typedGap(gap: Gap, warn: Warn): string {
  if (gap.kind === 'NUMBER' && !isFractionAsText(gap))
    return clozeGap(
      'NUMERICAL',
      numbersOf(gap, warn).map(({ value, tolerance }) => ({ text: `${value}:${tolerance}`, weight: 100 })),
    );
  // It stands in HTML, where Moodle's editor would take a < for the start of a tag.
  const escape = (answer: string): string => escapeCloze(answer).replaceAll('<', '&lt;');
  return clozeGap(gap.caseCounts ? 'SHORTANSWER_C' : 'SHORTANSWER', shortAnswersOf(gap, warn), escape);
}

function cloze(question: BankQuestion, warn: Warn): XmlBody {
  const stem = stemWith(question, (gap) => {
    if (gap.kind === 'LIST') return listGap(gap, question.formatted);
    if (gap.kind === 'BANK') {
      warn(BANK_AS_LISTS);
      return listGap({ ...gap, options: bankOf(question) }, question.formatted);
    }
    if (!gap.unit) return typedGap(gap, warn);
    warn(UNIT_IN_TEXT);
    return `${typedGap(gap, warn)} (${withoutFalseGaps(formattedForm(gap.unit, false))})`;
  });
  return { type: 'cloze', stem, lines: [] };
}

export function gapsBody(question: BankQuestion, warn: Warn): XmlBody {
  const { gaps = [], formatted } = question;
  if (
    gaps.every(({ kind }) => kind === 'BANK') &&
    !bankOf(question).some((word) => hasMaths(word, formatted))
  )
    return dragAndDrop(question);
  const isMenu = ({ kind, options, rightAnswers }: Gap): boolean =>
    kind === 'LIST' &&
    rightAnswers.length === 1 &&
    (options ?? []).every((text) => fitsMenu(text, formatted));
  const shuffling = new Set(gaps.map((gap) => choiceOf(gap, formatted).shuffles));
  return gaps.every(isMenu) && shuffling.size === 1
    ? missingWords(question, shuffling.has(true))
    : cloze(question, warn);
}
