// When an edited question is still the one that pupils were asked, and which of their answers it can mark again.
import { formattedForm, sameness } from './formatting.ts';
import type { Dealt, Response } from './kind.ts';
import { judge, keyOf, kindOf, type QuestionContent, type QuestionVersion } from './question.ts';

const dealtOf = (question: QuestionContent): Dealt => kindOf(question).deal(question, () => 0, '');

/** Every item that can be chosen, and every place to fill. */
function offersOf(question: QuestionContent): string[] {
  const { options, slots = [] } = dealtOf(question);
  return [
    ...options.map(({ text }) => text),
    ...slots.flatMap(({ label, entry, options }) => [
      `${entry} ${label}`,
      ...options.map(({ text }) => text),
    ]),
  ].sort();
}

export const offersTheSame = (one: QuestionContent, other: QuestionContent): boolean =>
  one.kind === other.kind && JSON.stringify(offersOf(one)) === JSON.stringify(offersOf(other));

const wordingOf = ({ text, formatted, passage, image, sound }: QuestionVersion): string =>
  JSON.stringify([sameness(formattedForm(text, formatted)), sameness(passage ?? ''), image?.id, sound?.id]);

/** A new key corrects a question, and new words polish it. Both at once make another question. */
export function isSameQuestion(asked: QuestionVersion, edited: QuestionVersion): boolean {
  if (asked.kind !== edited.kind) return false;
  const { options, slots } = dealtOf(asked);
  const isOneField = options.length === 0 && !slots;
  const oldKey = isOneField ? keyOf(asked).slice(0, 1) : keyOf(asked);
  if (judge(edited, oldKey).verdict === 'RIGHT') return true;
  const offers = offersOf(edited);
  return (
    wordingOf(asked) === wordingOf(edited) &&
    (isOneField || offersOf(asked).some((one) => offers.includes(one)))
  );
}

/** Whether a key for one is a key for the other. */
export const asksAlike = (one: QuestionVersion, other: QuestionVersion): boolean =>
  offersTheSame(one, other) && one.text === other.text && isSameQuestion(one, other);

/** False if it chose something that the question no longer offers, such as an option whose spelling was mended. */
export function canMark(question: QuestionContent, response: Response): boolean {
  const dealt = dealtOf(question);
  return response.every(({ text, part }) => {
    const slot = dealt.slots?.find(({ label }) => label === part);
    if (dealt.slots && !slot) return false;
    const { options } = slot && slot.entry !== 'BANK' ? slot : dealt;
    return options.length === 0 || options.some((option) => option.text === text);
  });
}
