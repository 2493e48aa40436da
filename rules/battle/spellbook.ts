import { type Level, LEVELS } from '../level.ts';
import { type Card, kindOf } from '../questions/question.ts';
import { type Random, shuffle } from '../random.ts';
import { SPELL_DAMAGE, WEAKNESS_BONUS } from './settings.ts';
import { type BattleState, ELEMENTS } from './state.ts';
import { Refusal } from './step.ts';
import { opponentOf } from './tricks.ts';

const MIX: Record<Level, Level[]> = {
  EASY: ['EASY', 'EASY', 'MEDIUM'],
  MEDIUM: ['EASY', 'MEDIUM', 'HARD'],
  HARD: ['MEDIUM', 'HARD', 'HARD'],
};

export const SPELLS_ON_OFFER = ELEMENTS.length;

const rank = (level: Level): number => LEVELS.indexOf(level);

type Choice = Pick<Card, 'questionId' | 'level'>;

export function chooseCards<Each extends Choice>(level: Level, candidates: Each[]): Each[] {
  const chosen: Each[] = [];
  for (const wanted of MIX[level]) {
    const best = candidates.find((card) => card.level === wanted && !chosen.includes(card));
    if (best) chosen.push(best);
  }
  if (chosen.length < SPELLS_ON_OFFER) {
    const distance = (card: Each): number => Math.abs(rank(card.level) - rank(level));
    chosen.push(
      ...candidates.filter((card) => !chosen.includes(card)).sort((a, b) => distance(a) - distance(b)),
    );
  }
  return chosen.slice(0, SPELLS_ON_OFFER).sort((a, b) => rank(b.level) - rank(a.level));
}

/** `candidates` come best first. A question that has been asked is picked only when every one of them has. */
export function pickCandidates<Each extends Choice>(
  { level, askedIds }: Pick<BattleState, 'level' | 'askedIds'>,
  candidates: Each[],
): Each[] {
  const asked = new Set(askedIds);
  const unasked = candidates.filter((card) => !asked.has(card.questionId));
  if (unasked.length > 0) return chooseCards(level, unasked);
  const notTheLast = candidates.filter((card) => card.questionId !== askedIds.at(-1));
  return chooseCards(level, notTheLast.length > 0 ? notTheLast : candidates);
}

export const weaknessBonus = (damage: number): number => Math.ceil(damage * WEAKNESS_BONUS);

export const needsSpells = (state: BattleState): boolean =>
  state.outcome === 'PLAYING' && state.spellbook.length === 0;

/** Fills the spellbook from `candidates`. Offering a question that has been asked starts a new round. */
export function offerSpells(state: BattleState, candidates: Card[], random: Random): BattleState {
  const cards = pickCandidates(state, candidates);
  const isNewRound = cards.every(({ questionId }) => state.askedIds.includes(questionId));
  const { weakness } = opponentOf(state);
  const elements =
    state.settings.rematch || state.work ? ELEMENTS.map(() => weakness) : shuffle(ELEMENTS, random);
  const spellbook = elements.flatMap((element, index) => {
    const card = cards[index];
    if (!card) return [];
    const damage = card.damage ?? SPELL_DAMAGE[card.level];
    const spell = { id: `s${state.turn}-${index}`, element, damage, card };
    return element === weakness ? { ...spell, bonusDamage: weaknessBonus(damage) } : spell;
  });
  return { ...state, spellbook, askedIds: isNewRound ? [] : state.askedIds };
}

export function openSpell(state: BattleState, spellId: string, now: number, random: Random): BattleState {
  if (state.scroll) throw new Refusal('SCROLL_OPEN');
  const spell = state.spellbook.find(({ id }) => id === spellId);
  if (!spell) throw new Refusal('UNKNOWN_SPELL');
  const dealt = kindOf(spell.card).deal(spell.card, random, `o${state.turn}`);
  const remainingMs = state.settings.untimed ? null : state.settings.questionMs;
  return {
    ...state,
    askedIds: [...state.askedIds, spell.card.questionId],
    scroll: { ...dealt, spell, remainingMs, elapsedMs: 0, runningSince: now, interrupted: false },
  };
}
