// The battle of marked work. Its monsters stand for so many questions each, so it ends, with a boss, when the work does.
import type { Verdict } from '../questions/question.ts';
import type { Random } from '../random.ts';
import { defeatMonster } from './blows.ts';
import { rematchMonster } from './rematch.ts';
import { SPELLS_ON_OFFER } from './spellbook.ts';
import type { BattleState, Monster, Work } from './state.ts';
import type { Step } from './step.ts';

const QUESTIONS_A_FIGHT = 4;

export type WorkLeft = Omit<Work, 'leftAfterFights'>;

export const questionsLeft = ({ untried, missed }: WorkLeft): number => untried.length + missed.length;

/** Misses come back once everything has had its first try. */
export const nextOf = ({ untried, missed }: WorkLeft): string[] =>
  (untried.length > 0 ? untried : missed).slice(0, SPELLS_ON_OFFER);

export function fitTo(left: WorkLeft, tower: Monster[]): { work: Work; monsters: Monster[] } {
  const questions = questionsLeft(left);
  const wanted = Math.ceil(questions / QUESTIONS_A_FIGHT);
  const bossPlace = tower.findIndex(({ trick }, place) => trick && place >= wanted - 1);
  const climbed = bossPlace < 0 ? tower : tower.slice(0, bossPlace + 1);
  const lesser = climbed.slice(0, -1).filter(({ trick }) => !trick);
  const met = [...lesser.slice(0, wanted - 1), ...climbed.slice(-1)];
  const leftAfter = (fights: number): number => questions - Math.floor((questions * fights) / met.length);
  return {
    work: { ...left, leftAfterFights: met.map((_, place) => leftAfter(place + 1)) },
    monsters: met.map((monster, place) => ({
      ...rematchMonster(monster, leftAfter(place) - leftAfter(place + 1)),
      // Healing would leave it standing after its last right answer.
      trick: monster.trick === 'HEAL_ON_MISS' ? 'CHARGED_BLOW' : monster.trick,
    })),
  };
}

export function afterTry(work: Work, questionId: string, verdict: Verdict): Work {
  const others = (ids: string[]): string[] => ids.filter((id) => id !== questionId);
  const comesBack = work.untilRight && verdict !== 'RIGHT';
  return {
    ...work,
    untried: others(work.untried),
    missed: comesBack ? [...others(work.missed), questionId] : others(work.missed),
  };
}

export const isFirstTry = ({ work, scroll }: Pick<BattleState, 'work' | 'scroll'>): boolean =>
  work?.untried.some((id) => id === scroll?.spell.card.questionId) ?? false;

function standingAgain({ state, events }: Step): Step {
  if (state.health > 0) return { state, events };
  const health = state.settings.maxHealth;
  return {
    state: { ...state, health, outcome: 'PLAYING' },
    events: [...events, { type: 'MageRevived', healthAfter: health }],
  };
}

/** After a blow. A fallen mage gets up, and a monster whose questions are over leaves, whatever health it has. */
export function keepPace(blow: Step, work: Work, random: Random): Step {
  const { state, events } = standingAgain(blow);
  const isOver = questionsLeft(work) <= (work.leftAfterFights[state.monsterIndex] ?? 0);
  if (state.outcome !== 'PLAYING' || !isOver) return { state, events };
  const gone = defeatMonster({ ...state, monsterHealth: 0 }, random);
  return { state: gone.state, events: [...events, ...gone.events] };
}
