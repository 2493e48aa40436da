// Turns pairs into questions that accept every right word, and offer only wrong ones beside it.
import { groupBy } from '../../lists.ts';
import { folded } from '../../questions/words.ts';
import { formsOf, synonymsIn } from '../alternatives.ts';
import { askedOnce, type Notes } from '../notes.ts';
import type { Pair, PastedQuestion } from '../paste.ts';

/** One side of a pair. */
interface Side {
  text: string;
  /** The words that it lists. */
  synonyms: string[];
  /** All that may be typed for it, itself first. */
  forms: string[];
}

export interface Card {
  line: number;
  sides: [left: Side, right: Side];
  /** The same for cards that share a word, however many steps apart: none is a wrong answer to another. */
  family: number;
  isVerb: boolean;
}

const SPARES = 3;
/** How far along the list to look for them. */
const REACH = 24;
const MAX_MEANINGS = 12;

function sideOf(text: string, other: string, language: string | null, isProse: boolean): Side {
  if (isProse) return { text, synonyms: [text], forms: [text] };
  const synonyms = synonymsIn(text, other);
  return {
    text,
    synonyms,
    forms: [...new Set([text, ...synonyms.flatMap((word) => formsOf(word, language))])],
  };
}

/** Coarser than marking is, so that no spare could be marked right. */
const gistOf = (form: string): string => folded(form).replace(/[^\p{L}\p{N}]/gu, '') || form;

function joinFamilies(cards: Card[]): void {
  const parents = cards.map((_, at) => at);
  const rootOf = (start: number): number => {
    let at = start;
    while (parents[at] !== at) at = parents[at] = parents[parents[at] ?? at] ?? at;
    return at;
  };
  for (const side of [0, 1] as const) {
    const seen = new Map<string, number>();
    for (const [at, { sides }] of cards.entries())
      for (const gist of sides[side].forms.map(gistOf)) {
        parents[rootOf(at)] = rootOf(seen.get(gist) ?? at);
        seen.set(gist, at);
      }
  }
  for (const [at, card] of cards.entries()) card.family = rootOf(at);
}

/** `definitions` is the side that holds them, where a comma lists no synonyms. */
export function cardsOf(
  pairs: Pair[],
  languages: [string | null, string | null],
  definitions: 0 | 1 | null,
): Card[] {
  const cards = pairs.map(({ line, left, right }): Card => ({
    line,
    family: 0,
    isVerb: [left, right].some((text) => /^\(?to\b/.test(text)),
    sides: [
      sideOf(left, right, languages[0], definitions === 0),
      sideOf(right, left, languages[1], definitions === 1),
    ],
  }));
  joinFamilies(cards);
  return cards;
}

/** The nearest words, since a list keeps like with like. Verbs go with verbs, lest `to` give the answer away. */
function sparesFor(place: number, cards: Card[], side: 0 | 1): string[] {
  const own = cards[place];
  const families = new Set([own?.family]);
  const [alike, unlike]: [string[], string[]] = [[], []];
  for (let step = 1; step <= REACH && alike.length < SPARES; step++) {
    const offset = step % 2 === 1 ? (step + 1) / 2 : -step / 2;
    const card = cards.at((place + offset) % cards.length);
    if (!card || families.has(card.family)) continue;
    families.add(card.family);
    (card.isVerb === own?.isVerb ? alike : unlike).push(card.sides[side].text);
  }
  return [...alike, ...unlike].slice(0, SPARES);
}

/** A word that is listed twice is asked once, with both its meanings right. */
export function questionsFrom(cards: Card[], from: 0 | 1, notes: Notes): Omit<PastedQuestion, 'language'>[] {
  const to = from === 0 ? 1 : 0;
  const uses = cards.flatMap((card) => card.sides[from].synonyms.map((word) => ({ card, word })));
  const meanings = groupBy(uses, ({ word }) => word);
  const twins = groupBy(cards, ({ sides }) => sides[from].text);
  return cards.flatMap((card, place) => {
    const { line, sides } = card;
    const { text, synonyms } = sides[from];
    const alike = twins.get(text) ?? [];
    if (alike[0] !== card) {
      notes.warn(line, askedOnce(text, alike[0]?.line ?? line));
      return [];
    }
    const related = synonyms
      .flatMap((word) => meanings.get(word)?.slice(0, MAX_MEANINGS) ?? [])
      .map((use) => use.card);
    const rightAnswers = [...new Set([...alike, ...related].flatMap((one) => one.sides[to].forms))];
    const question = { kind: 'TEXT' as const, text, rightAnswers, spares: sparesFor(place, cards, to) };
    return { line, lastLine: line, question, awaitsKey: false };
  });
}
