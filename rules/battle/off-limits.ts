import { plainText } from '../questions/formatting.ts';
import { type Card, keyOf, linesOf } from '../questions/question.ts';
import type { BattleState } from './state.ts';

/** What a battle must not ask or show. */
export interface OffLimits {
  /** The `namesOf` every question that is open in another of the player's battles. */
  openElsewhere: string[];
  /** The battle's subjects that the player may no longer play. */
  subjectIds: string[];
  /** Questions that would give away a first try of marked work, or a key that a quiz holds back. */
  keptBackIds?: string[];
  /** The battle is a quiz that shows no keys yet. */
  holdsKeys?: boolean;
  /** The sounds of the questions that are open elsewhere. Other questions may have the same. */
  openSoundIds?: string[];
  /** True lifts the one limit that every battle starts with: no transcript before the answer. */
  readsTranscripts?: boolean;
}

export const wordingOf = (text: string, formatted: boolean): string =>
  plainText(text, formatted).normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim();

/** A question is known by its id, which outlasts an edit, and by what it asks and accepts, which a copy shares. */
export function namesOf(card: Card): string[] {
  const { questionId, formatted, text, image, sound } = card;
  const answers = linesOf(card, keyOf(card)).map((answer) => wordingOf(answer, true));
  const asked = [wordingOf(text, formatted), image?.id, ...(sound ? [sound.id] : [])];
  return [questionId, ...answers.map((answer) => JSON.stringify([...asked, answer]))];
}

export const isOpenElsewhere = ({ openElsewhere }: OffLimits, card: Card): boolean =>
  openElsewhere.length > 0 && namesOf(card).some((name) => openElsewhere.includes(name));

/** A result keeps its transcript back while that would answer another question about the same sound. */
export const showsTranscript = (
  { openSoundIds = [], readsTranscripts }: OffLimits,
  { sound }: Card,
): boolean => readsTranscripts === true || !openSoundIds.some((id) => id === sound?.id);

const isKeptBack = ({ keptBackIds }: OffLimits, card: Card): boolean =>
  keptBackIds?.includes(card.questionId) ?? false;

/** A result that was shown once is not shown again while it would give an answer away. */
export const hidesResult = (limits: OffLimits, card: Card): boolean =>
  isOpenElsewhere(limits, card) || isKeptBack(limits, card);

export const isBarred = (limits: OffLimits, card: Card): boolean =>
  limits.subjectIds.includes(card.subjectId) || isKeptBack(limits, card);

export const isOffLimits = (limits: OffLimits, card: Card): boolean =>
  isBarred(limits, card) || isOpenElsewhere(limits, card);

/** The scroll ends with no verdict. The caller refills the book. */
export const takenBack = (state: BattleState): BattleState => ({
  ...state,
  turn: state.turn + 1,
  scroll: null,
  spellbook: [],
});

/** Takes back the scroll, or else the spellbook, if it holds a question that is off limits. */
export function withdraw(state: BattleState, limits: OffLimits): BattleState {
  const spells = state.scroll ? [state.scroll.spell] : state.spellbook;
  if (spells.some(({ card }) => isOffLimits(limits, card))) return takenBack(state);
  const spellbook = state.spellbook.filter(({ card }) => !isBarred(limits, card));
  return spellbook.length < state.spellbook.length ? { ...state, spellbook } : state;
}
