// How a simulated player answers a question of any kind.
import { plainText } from '../../../rules/questions/formatting.ts';
import type { Answer, Dealt, Option, Slot } from '../../../rules/questions/kind.ts';
import { keyValue } from '../../../rules/questions/numbers.ts';
import { judge, kindOf, type QuestionContent } from '../../../rules/questions/question.ts';
import { pick, type Random } from '../../../rules/random.ts';

const optionsFor = (slot: Slot, dealt: Dealt): Option[] => (slot.entry === 'BANK' ? dealt : slot).options;

function rightAnswer(question: QuestionContent, dealt: Dealt): Answer {
  const keys = kindOf(question)
    .mark(question, [])
    .map(({ right }) => right.map(({ text }) => text));
  const typed = (part: number): string => plainText(keys[part]?.[0] ?? '', true);
  if (dealt.slots) {
    const parts = dealt.slots.map(({ filled }) => filled ?? '');
    for (const [index, slot] of dealt.slots.entries()) {
      const fits = ({ id, text }: Option): boolean =>
        text === keys[index]?.[0] && (dealt.reusesOptions || !parts.includes(id));
      parts[index] ||= optionsFor(slot, dealt).find(fits)?.id ?? typed(index);
    }
    return { parts };
  }
  if (dealt.options.length === 0) return { text: typed(0) };
  const ids = dealt.options.filter(({ text }) => keys[0]?.includes(text)).map(({ id }) => id);
  return { optionIds: question.kind === 'SINGLE_CHOICE' ? ids.slice(0, 1) : ids };
}

function typingSlips(right: string): string[] {
  const value = keyValue(right);
  if (value === null) return [right.slice(0, -1), right.slice(1), '?'];
  return [value + 1, value - 1, 2 * value, 10 * value].map(String);
}

/** Answers that are one mistake away from the right one. A lenient key may accept some. */
function nearMisses(dealt: Dealt, { text, parts }: Answer): Answer[] {
  if (text) return typingSlips(text).map((slip) => ({ text: slip }));
  if (!parts) return dealt.options.map(({ id }) => ({ optionIds: [id] }));
  return (dealt.slots ?? []).flatMap((slot, index) => {
    const [right = '', ids] = [parts[index], optionsFor(slot, dealt).map(({ id }) => id)];
    if (ids.length === 0) return typingSlips(right).map((slip) => ({ parts: parts.with(index, slip) }));
    // An option that is in use changes places with this one.
    return ids.map((id) => ({
      parts: parts.map((part) => (part === id && !dealt.reusesOptions ? right : part)).with(index, id),
    }));
  });
}

/** A right or a wrong answer to what was dealt. It is right after all if the key accepts every slip. */
export function answerOf(question: QuestionContent, dealt: Dealt, isRight: boolean, random: Random): Answer {
  const right = rightAnswer(question, dealt);
  if (isRight) return right;
  const wrong = nearMisses(dealt, right).filter((answer) => {
    const response = kindOf(question).respond(dealt, answer);
    return typeof response !== 'string' && judge(question, response).verdict === 'WRONG';
  });
  return wrong.length > 0 ? pick(wrong, random) : right;
}
