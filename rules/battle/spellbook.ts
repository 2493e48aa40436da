import { type Level, LEVELS } from '../level.ts';
import { orderOptions } from '../questions/option-order.ts';
import { type Random, shuffle } from '../random.ts';
import { SPELL_DAMAGE, WEAKNESS_BONUS } from './settings.ts';
import { type BattleState, type Card, contentOf, ELEMENTS } from './state.ts';
import { Refusal } from './step.ts';
import { opponentOf } from './tricks.ts';

const MIX: Record<Level, Level[]> = {
  EASY: ['EASY', 'EASY', 'MEDIUM'],
  MEDIUM: ['EASY', 'MEDIUM', 'HARD'],
  HARD: ['MEDIUM', 'HARD', 'HARD'],
};

export const SPELLS_ON_OFFER = ELEMENTS.length;

const rank = (level: Level): number => LEVELS.indexOf(level);

export function chooseCards(level: Level, candidates: Card[]): Card[] {
  const chosen: Card[] = [];
  const unchosen = (): Card[] => candidates.filter((card) => !chosen.includes(card));
  for (const wanted of MIX[level])
    chosen.push(
      ...unchosen()
        .filter((card) => card.level === wanted)
        .slice(0, 1),
    );
  const distance = (card: Card): number => Math.abs(rank(card.level) - rank(level));
  const standIns = unchosen().sort((a, b) => distance(a) - distance(b));
  return [...chosen, ...standIns].slice(0, SPELLS_ON_OFFER).sort((a, b) => rank(b.level) - rank(a.level));
}

export const weaknessBonus = (damage: number): number => Math.ceil(damage * WEAKNESS_BONUS);

export const needsSpells = (state: BattleState): boolean =>
  state.outcome === 'PLAYING' && state.spellbook.length === 0;

/**
 * Fills the spellbook from `candidates`, which come best first. A question that has been asked is offered
 * only when every candidate has, and that starts a new round.
 */
export function offerSpells(state: BattleState, candidates: Card[], random: Random): BattleState {
  const unasked = candidates.filter((card) => !state.askedIds.includes(card.questionId));
  const notTheLast = candidates.filter((card) => card.questionId !== state.askedIds.at(-1));
  const cards = chooseCards(state.level, [unasked, notTheLast].find((list) => list.length > 0) ?? candidates);
  const { weakness } = opponentOf(state);
  const elements = state.settings.rematch ? ELEMENTS.map(() => weakness) : shuffle(ELEMENTS, random);
  const spellbook = elements.flatMap((element, index) => {
    const card = cards[index];
    if (!card) return [];
    const damage = card.damage ?? SPELL_DAMAGE[card.level];
    const spell = { id: `s${state.turn}-${index}`, element, damage, card };
    return element === weakness ? { ...spell, bonusDamage: weaknessBonus(damage) } : spell;
  });
  return { ...state, spellbook, askedIds: unasked.length > 0 ? state.askedIds : [] };
}

export function openSpell(state: BattleState, spellId: string, now: number, random: Random): BattleState {
  if (state.scroll) throw new Refusal('SCROLL_OPEN');
  const spell = state.spellbook.find(({ id }) => id === spellId);
  if (!spell) throw new Refusal('UNKNOWN_SPELL');
  // Ids are given after the shuffle, so they tell nothing.
  const options = orderOptions(contentOf(spell.card), random).map((text, index) => ({
    id: `o${state.turn}-${index}`,
    text,
    removed: false,
  }));
  const remainingMs = state.settings.untimed ? null : state.settings.questionMs;
  return {
    ...state,
    askedIds: [...state.askedIds, spell.card.questionId],
    scroll: { spell, options, remainingMs, elapsedMs: 0, runningSince: now, interrupted: false },
  };
}
