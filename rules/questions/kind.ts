// What a kind of question must do. Whatever it deals, takes or gives back is formatted text, even if its author's is not.
import { groupBy } from '../lists.ts';
import type { Random } from '../random.ts';
import { type Fault, textFault, tidy } from './faults.ts';
import { plainText } from './formatting.ts';

export interface Asked<Body> {
  /** Whether the text, the explanation and the options are formatted text. What is to be typed never is. */
  formatted: boolean;
  text: string;
  body: Body;
}

/** A body as a file, the API or the editor gives it. */
export type Written<Body> = { [Field in keyof Body]?: Body[Field] | null };

export interface Option {
  id: string;
  text: string;
  removed: boolean;
  /** The picture that `text` describes. */
  imageId?: string;
}

export const ENTRIES = ['TEXT', 'NUMBER', 'LIST', 'BANK'] as const;

/** One place to fill. A LIST has options of its own, and a BANK takes one of the question's. */
export interface Slot extends Pick<Dealt, 'options' | 'unit'> {
  /** Unique in its question. */
  label: string;
  entry: (typeof ENTRIES)[number];
  /** What mana has put in it, as an answer would give it. */
  filled?: string;
}

/** One asking of a question. Players may see all of it. */
export interface Dealt {
  options: Option[];
  showsCaptions?: boolean;
  unit?: string;
  slots?: Slot[];
  /** Whether an option may fill several slots. */
  reusesOptions?: boolean;
}

/** How much of it mana has given away. */
export interface Progress {
  options: Pick<Option, 'removed'>[];
  slots?: { filled?: string | null }[];
}

/** What a player sends, in the terms of what they were dealt. */
export interface Answer {
  optionIds?: string[] | null;
  text?: string | null;
  /** For each slot, an option's id or what is typed. It is empty for one that is left blank. */
  parts?: string[] | null;
}

export type AnswerFault = 'BAD_ANSWER' | 'ANSWER_NOT_TYPED' | 'ANSWER_NOT_A_NUMBER';

export interface Given {
  text: string;
  /** The label of the slot that it fills. */
  part?: string;
}

/** An answer in the question's own terms, so that it can be marked again after an edit. */
export type Response = Given[];

/** An answer to be read, once the question has ended. */
export interface Shown {
  text: string;
  imageId?: string;
  /** A right number's. */
  measure?: { tolerance: number; unit?: string | null };
}

export type Slip = 'ACCENT' | 'LETTER_CASE' | 'NOT_SIMPLIFIED';

export interface MarkedPart {
  label?: string;
  given: Shown[];
  right: Shown[];
  isRight: boolean;
  /** The one thing that kept it from being right. */
  slip?: Slip | null;
}

/** One thing that was, or could have been, given. */
export interface Tallied extends Given, Pick<Shown, 'imageId'> {
  /** Null for an option that an edit has taken away. */
  isRight: boolean | null;
  /** The places of the responses that have it. */
  givenBy: number[];
}

export type NoHelp = 'TOO_FEW_OPTIONS' | 'TOO_FEW_PARTS';

export interface Kind<Body> {
  /** Whether what fills a slot is read with the slot's label, and not just in its turn. */
  namesParts?: boolean;
  /** Its text for where it is not played, such as a list or a report. */
  readable?(text: string): string;
  /** Tidies what it uses and drops the rest, so that a question can change kind. */
  bodyOf(written: Written<Body>): Body;
  fault(question: Asked<Body>): Fault | null;
  /** What makes two questions with one text the same. */
  identity(question: Asked<Body>): unknown[];
  /** Every id starts with `prefix`. */
  deal(question: Asked<Body>, random: Random, prefix: string): Dealt;
  respond(dealt: Dealt, answer: Answer): Response | AnswerFault;
  /** Each part earns an equal share. */
  mark(question: Asked<Body>, response: Response): MarkedPart[];
  /** Everything that is right. */
  key(question: Asked<Body>): Response;
  /** What mana buys. `whyNot` sees no key, so the game can ask it too; `give` gives null if nothing is left. */
  help?: {
    whyNot(progress: Progress): NoHelp | null;
    give(question: Asked<Body> & { language: string }, dealt: Dealt, random: Random): Dealt | null;
  };
  summarise(question: Asked<Body>, responses: Response[]): Tallied[];
}

export const tidied = (texts: string[] | null | undefined): string[] => (texts ?? []).map(tidy);

/** Only those that are on are stored. */
export const switchesOf = <Name extends string>(
  written: Partial<Record<NoInfer<Name>, boolean | null>>,
  ...names: Name[]
): Partial<Record<Name, true>> =>
  Object.fromEntries(names.filter((name) => written[name]).map((name) => [name, true])) as Partial<
    Record<Name, true>
  >;

export function answersFault(field: string, texts: string[], formatted: boolean): Fault | null {
  const hasBlank = texts.some((text) => plainText(text, formatted).trim() === '');
  return textFault(field, texts) ?? (hasBlank ? ['OPTION_EMPTY', field] : null);
}

/** Ids are given after the shuffle, so they tell nothing. */
export const optionsOf = (texts: string[], prefix: string): Option[] =>
  texts.map((text, index) => ({ id: `${prefix}-${index}`, text, removed: false }));

/** What was given, commonest first. Texts with the same key count as one. */
export function commonest(
  responses: Response[],
  keyOf: (text: string) => unknown = (text) => text,
): Omit<Tallied, 'isRight'>[] {
  const all = responses.flatMap((response, place) => response.map(({ text }) => ({ text, place })));
  return [...groupBy(all, ({ text }) => keyOf(text)).values()]
    .sort((a, b) => b.length - a.length)
    .map((own) => ({ text: own[0]?.text ?? '', givenBy: own.map(({ place }) => place) }));
}
