import type { Scroll } from '../../../rules/battle/state.ts';
import type { Answer } from '../../../rules/questions/kind.ts';
import { pick, type Random } from '../../../rules/random.ts';
import { answerOf } from './answer.ts';
import { type DemoBank, OWN_SUBJECTS, WRONG_KEY } from './bank.ts';

/** A simulated pupil. */
export interface Learner {
  id: string;
  /** The chance of a right answer in the first week, by subject name. */
  skill: Map<string, number>;
  thinkMs: number;
  wordsPerMinute: number;
  guessChance: number;
  pauseChance: number;
}

/** Their numbers in the class. */
const CAST = { stuck: 7, guesser: 14, pauser: 23 };
const WEEKLY_GAIN = 0.02;
const LEVEL_EASE = { EASY: 0.06, MEDIUM: 0, HARD: -0.08 };

export function newLearner(id: string, number: number, { subjects }: DemoBank, random: Random): Learner {
  const ability = 0.68 + 0.2 * random();
  const skill = new Map(subjects.map(({ name }) => [name, ability + 0.12 * (random() - 0.5)]));
  const hardest = subjects[OWN_SUBJECTS] ?? subjects[0];
  if (number === CAST.stuck && hardest) skill.set(hardest.name, 0.05);
  return {
    ...{ id, skill },
    thinkMs: 12_000 + 12_000 * random(),
    wordsPerMinute: 16 + 18 * random(),
    guessChance: number === CAST.guesser ? 0.6 : 0.02,
    pauseChance: number === CAST.pauser ? 0.45 : 0.03,
  };
}

export function respond(
  learner: Learner,
  scroll: Scroll,
  week: number,
  random: Random,
): { answer: Answer; tookMs: number } {
  const { card } = scroll.spell;
  const isGuess = random() < learner.guessChance;
  const skill = (learner.skill.get(card.subject) ?? 0) + LEVEL_EASE[card.level] + week * WEEKLY_GAIN;
  const knows = random() < (isGuess ? 0.2 : skill);
  const usualMs = isGuess ? 1_700 : learner.thinkMs * (1 - 0.06 * week);
  const tookMs = Math.round(usualMs * (0.5 + random()));
  const side = Number(/^(\d+)² = \?$/.exec(card.text)?.[1]);
  if (side && !knows) {
    // The usual slip with a square is to double the side.
    const slip = pick([2 * side, 2 * side, side * (side - 1), side * (side + 1)], random);
    return { answer: { text: String(slip) }, tookMs };
  }
  const truth =
    card.text === WRONG_KEY.text
      ? { ...card, body: { ...card.body, rightAnswers: [WRONG_KEY.right] } }
      : card;
  return { answer: answerOf(truth, scroll, knows, random), tookMs };
}
