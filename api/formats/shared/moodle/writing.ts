import { escapeAttribute } from 'entities';
import { escapeText } from '../../../../rules/questions/formatting.ts';
import { fractionIn, keyValue, parseNumber } from '../../../../rules/questions/numbers.ts';
import type { QuestionKind } from '../../../../rules/questions/question.ts';
import { type Switch, SWITCHES } from '../answers.ts';
import type { Bank, BankQuestion } from '../reading.ts';
import { guardEntities } from '../writing.ts';

/** What one of Moodle's formats can hold. */
interface Capacity {
  /** Null for a kind that it cannot. */
  kinds: Record<QuestionKind, ((question: BankQuestion) => string) | null>;
  switches: Switch[];
  category: (question: BankQuestion) => string;
}

export const htmlOf = (text: string, formatted: boolean): string =>
  (formatted ? text : escapeText(text)).replaceAll('\n', '<br>').replace(/(?<=<br>| ) /g, '&nbsp;');

export const imageTag = (source: string, alt: string): string =>
  `<img src="${escapeAttribute(source)}" alt="${escapeAttribute(alt)}">`;

/** Moodle takes a bare * for a wildcard. */
export const acceptedAnswers = ({ rightAnswers, hasWildcards }: BankQuestion): string[] =>
  rightAnswers.map((answer) => guardEntities(hasWildcards ? answer : answer.replaceAll('*', '\\*')));

/** An option's percentage: in a multiple choice the right ones share 100, and a wrong one loses it all. */
export function weightOf(option: string, { kind, rightAnswers }: BankQuestion): number {
  if (kind !== 'MULTIPLE_CHOICE') return rightAnswers.includes(option) ? 100 : 0;
  return rightAnswers.includes(option) ? Number((100 / rightAnswers.length).toFixed(5)) : -100;
}

/** Moodle reads only a decimal point, and no fraction. */
export const moodleNumber = (key: string): string =>
  parseNumber(key) === null
    ? String(keyValue(key))
    : key.replace(/\s/g, '').replace(/[−–]/g, '-').replace(',', '.');

function hasDecimalForm(key: string): boolean {
  const value = fractionIn(key)?.value ?? 0;
  return Number(value.toPrecision(12)) === value;
}

const fits = (question: BankQuestion, switches: Switch[]): boolean =>
  !question.passage &&
  !question.sound &&
  !question.unit &&
  !question.optionImages?.some(Boolean) &&
  SWITCHES.every((name) => !question[name] || switches.includes(name)) &&
  (question.kind !== 'NUMBER' || question.rightAnswers.every(hasDecimalForm));

/** The questions under their categories. One that would be played with another meaning is left out. */
export function blocksOf(
  { questions, phrases }: Bank,
  { kinds, switches, category }: Capacity,
): { blocks: string[]; leftOut: number } {
  const blocks: string[] = [];
  let leftOut = phrases.length;
  let subject: string | null = null;
  for (const question of questions) {
    const write = kinds[question.kind];
    if (!write || !fits(question, switches)) leftOut++;
    else {
      if (question.subject !== subject) blocks.push(category(question));
      subject = question.subject;
      blocks.push(write(question));
    }
  }
  return { blocks, leftOut };
}
