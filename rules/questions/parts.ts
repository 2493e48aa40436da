// Kinds with several slots to fill. Each slot is marked and reported as a small question of a simpler kind.
import { pick, type Random } from '../random.ts';
import { escapeText, plainText } from './formatting.ts';
import {
  type AnswerFault,
  type Asked,
  type Dealt,
  type Kind,
  type MarkedPart,
  optionsOf,
  type Response,
  type Slot,
} from './kind.ts';
import { singleChoice } from './kinds/choice.ts';
import { number, withUnit } from './kinds/number.ts';
import { text } from './kinds/text.ts';
import { keyInLanguage } from './numbers.ts';

const WRONG_ONES_SUMMARISED = 3;

const ENTRY_KINDS = { TEXT: text, NUMBER: number, LIST: singleChoice, BANK: singleChoice };

export interface Part extends Pick<Slot, 'label' | 'entry'> {
  question: Asked<ReturnType<(typeof ENTRY_KINDS)[Slot['entry']]['bodyOf']>>;
}

export const kindOfEntry = (entry: Slot['entry']): Kind<Part['question']['body']> => ENTRY_KINDS[entry];

/** A slot that takes one of the options that all such slots share. */
export const bankPart = (label: string, right: string, options: string[], formatted: boolean): Part => ({
  label,
  entry: 'BANK',
  question: { formatted, text: '', body: { options: [...new Set(options)], rightAnswers: [right] } },
});

interface InParts<Body> extends Pick<
  Kind<Body>,
  'namesParts' | 'readable' | 'bodyOf' | 'fault' | 'identity'
> {
  partsOf(question: Asked<Body>): Part[];
  /** The options that the bank's slots share, in the order to show them. */
  bank(question: Asked<Body>, random: Random): Pick<Dealt, 'reusesOptions'> & { texts: string[] };
  /** Mana leaves so many slots to the player. */
  leastOpen: number;
}

const isOpen = ({ filled }: { filled?: string | null }): boolean => !filled;

function respond({ options, slots = [], reusesOptions }: Dealt, sent: string[]): Response | AnswerFault {
  const values = slots.map(({ filled }, index) => filled ?? sent[index]?.trim() ?? '');
  const taken = values.filter((value, index) => value && slots[index]?.entry === 'BANK');
  const isAllBlank = slots.every((slot, index) => !isOpen(slot) || !values[index]);
  if (sent.length !== slots.length || isAllBlank) return 'BAD_ANSWER';
  if (!reusesOptions && new Set(taken).size < taken.length) return 'BAD_ANSWER';
  const response: Response = [];
  for (const [index, slot] of slots.entries()) {
    const value = values[index];
    if (!value) continue;
    const dealt = slot.entry === 'BANK' ? { options } : slot;
    const own = kindOfEntry(slot.entry).respond(dealt, { optionIds: [value], text: value });
    if (typeof own === 'string') return own;
    response.push(...own.map((given) => ({ ...given, part: slot.label })));
  }
  return response;
}

const givenFor = ({ label }: Part, response: Response): Response =>
  response.filter(({ part }) => part === label);

/** A right number stands alone in the finished text, which has its unit nowhere else. */
function inPlace({ given, right, isRight }: MarkedPart): MarkedPart['given'] {
  const unit = isRight && right[0]?.measure?.unit;
  return unit
    ? given.map(({ text }) => ({ text: escapeText(withUnit(plainText(text, true), unit)) }))
    : given;
}

const markPart = (part: Part, response: Response): MarkedPart[] =>
  kindOfEntry(part.entry)
    .mark(part.question, givenFor(part, response))
    .map((marked) => ({ ...marked, given: inPlace(marked), label: part.label }));

export const inParts = <Body>(own: InParts<Body>): Kind<Body> => ({
  ...own,

  deal(question, random, prefix) {
    const { texts, ...bank } = own.bank(question, random);
    const slots = own.partsOf(question).map(({ label, entry, question: part }, index) => ({
      ...(entry === 'BANK' ? { options: [] } : kindOfEntry(entry).deal(part, random, `${prefix}-${index}`)),
      label,
      entry,
    }));
    return { ...bank, options: optionsOf(texts, prefix), slots };
  },

  respond: (dealt, { parts }) => respond(dealt, parts ?? []),

  mark: (question, response) => own.partsOf(question).flatMap((part) => markPart(part, response)),

  key: (question) =>
    own.partsOf(question).flatMap((part) =>
      kindOfEntry(part.entry)
        .key(part.question)
        .slice(0, 1)
        .map((given) => ({ ...given, part: part.label })),
    ),

  help: {
    whyNot: ({ slots = [] }) => (slots.filter(isOpen).length > own.leastOpen ? null : 'TOO_FEW_PARTS'),

    give(question, dealt, random) {
      const { slots = [], reusesOptions } = dealt;
      const rights = own.partsOf(question).map((part) => markPart(part, [])[0]?.right[0]?.text ?? '');
      const open = slots.flatMap((slot, place) => (isOpen(slot) ? { slot, right: rights[place] ?? '' } : []));
      // Leaving only items that are alike would leave nothing to answer.
      const repeated = open.filter(({ right }) => open.filter((one) => one.right === right).length > 1);
      const { slot: chosen, right } = pick(repeated.length > 0 ? repeated : open, random);
      const isFree = (id: string): boolean => reusesOptions || slots.every(({ filled }) => filled !== id);
      const options = chosen.entry === 'BANK' ? dealt.options : chosen.options;
      const typed = chosen.entry === 'NUMBER' ? keyInLanguage(right, question.language) : right;
      const filled =
        options.find(({ id, text }) => text === right && isFree(id))?.id ?? plainText(typed, true);
      return { ...dealt, slots: slots.map((slot) => (slot === chosen ? { ...slot, filled } : slot)) };
    },
  },

  summarise: (question, responses) =>
    own.partsOf(question).flatMap((part) => {
      const all = kindOfEntry(part.entry)
        .summarise(
          part.question,
          responses.map((response) => givenFor(part, response)),
        )
        .sort((a, b) => b.givenBy.length - a.givenBy.length);
      const wrong = all.filter(({ isRight, givenBy }) => !isRight && givenBy.length > 0);
      return [...all.filter(({ isRight }) => isRight), ...wrong.slice(0, WRONG_ONES_SUMMARISED)].map(
        (one) => ({
          ...one,
          isRight: one.isRight === true,
          part: part.label,
        }),
      );
    }),
});
