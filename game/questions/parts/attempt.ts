// An attempt at a question with slots: for each, an option's id or what is typed.
import { escapeText } from '../../../rules/questions/formatting.ts';
import type { QuestionText } from '../../text/questions.ts';
import type { Asked, Attempt, Resolved } from '../kind.ts';

type Slots = Pick<Asked, 'slots' | 'reusesOptions'>;

/** An option that serves once cannot leave the slot that mana has put it in. */
export const isLocked = ({ slots, reusesOptions }: Slots, id: string): boolean =>
  !reusesOptions && slots.some(({ entry, filled }) => entry === 'BANK' && filled === id);

/** What mana has filled stays, and takes its option from wherever the player had put it. */
export const partsOf = (asked: Slots, { parts }: Attempt): string[] =>
  asked.slots.map(({ entry, filled }, index) => {
    const own = parts?.[index] ?? '';
    return filled ?? (entry === 'BANK' && isLocked(asked, own) ? '' : own);
  });

export const answerInParts = (asked: Slots, attempt: Attempt): { parts: string[] } => ({
  parts: partsOf(asked, attempt),
});

export const withPart = (parts: string[], place: number, value: string): string[] =>
  parts.map((part, index) => (index === place ? value : part));

export const placesOf = ({ slots }: Slots, parts: string[], id: string): number[] =>
  slots.flatMap(({ entry }, index) => (entry === 'BANK' && parts[index] === id ? index : []));

/** An option that serves once leaves the slot that it was in. */
export function withOption(asked: Slots, parts: string[], place: number, id: string): string[] {
  const left = asked.reusesOptions ? [] : placesOf(asked, parts, id);
  return parts.map((part, index) => (index === place ? id : left.includes(index) ? '' : part));
}

export const swapped = (parts: string[], one: number, other: number): string[] =>
  withPart(withPart(parts, one, parts[other] ?? ''), other, parts[one] ?? '');

/** What mana has put in a slot, as formatted text. */
export function filledText(
  { slots, options }: Pick<Asked, 'slots' | 'options'>,
  place: number,
): string | null {
  const { filled, options: own = [] } = slots[place] ?? {};
  if (!filled) return null;
  return [...own, ...options].find(({ id }) => id === filled)?.formattedText ?? escapeText(filled);
}

/** How many parts were right, for an answer that had several. */
export function tallyOf({ parts, share, verdict }: Resolved, text: QuestionText): string | null {
  const wasCast = verdict === 'RIGHT' || verdict === 'WRONG';
  return wasCast && parts.length > 1 ? text.partsRight(Math.round(share * parts.length), parts.length) : null;
}
