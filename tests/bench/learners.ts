// Simulated pupils. They forget exponentially, by a half-life for each question; FSRS assumes a power law, and
// sees nothing of them but their answers. These numbers were set before the picker: do not tune them to it.
import { LEVELS } from '../../rules/level.ts';
import { seededRandom } from '../support/seeded.ts';

/** Ability and difficulty share one logistic scale. An average pupil starts out knowing about 40% of the bank. */
const DIFFICULTY = { EASY: -0.5, MEDIUM: 0.5, HARD: 1.5 };
const DIFFICULTY_SPREAD = 0.7;
const ABILITY_SPREAD = 1;

const GUESS = 1 / 4;
const SLIP = 0.03;
/** How often the answer and its explanation sink in. */
const ATTENTION = 0.8;

const OLD_KNOWLEDGE_HALF_LIFE_DAYS = 180;
const FIRST_HALF_LIFE_DAYS = 2;
/** Learning a thing again is easier than learning it. */
const RELEARNING_GAIN = 1.5;
/** A recall multiplies the half-life by 1 when it took no effort, and by up to this when it nearly failed. */
const MOST_RECALL_GAIN = 6;

const normal = (random) => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const logistic = (value) => 1 / (1 + Math.exp(-value));

/** Equally many of each level. A question's level only roughly tells how hard it is. */
export function simulatedBank(size) {
  const random = seededRandom('bank');
  return Array.from({ length: size }, (_, index) => {
    const level = LEVELS[index % LEVELS.length];
    return { id: `q${index}`, level, difficulty: DIFFICULTY[level] + DIFFICULTY_SPREAD * normal(random) };
  });
}

export class Learner {
  #traces = new Map();

  /** The same seed gives the same pupil, with the same knowledge to start with. */
  constructor(seed, bank, ability) {
    this.random = seededRandom(`learner ${seed}`);
    this.bank = bank;
    this.ability = ability ?? ABILITY_SPREAD * normal(this.random);
    for (const { id, difficulty } of bank)
      if (this.random() < logistic(this.ability - difficulty))
        this.#traces.set(id, { day: 0, halfLife: OLD_KNOWLEDGE_HALF_LIFE_DAYS });
  }

  /** The chance of knowing the answer, guessing aside. */
  recall({ id }, day) {
    const trace = this.#traces.get(id);
    return trace ? 2 ** (-(day - trace.day) / trace.halfLife) : 0;
  }

  meanRecall(day) {
    return this.bank.reduce((sum, question) => sum + this.recall(question, day), 0) / this.bank.length;
  }

  /** Answers, reads the explanation, and returns whether the answer was right. */
  answer(question, day) {
    const { id, difficulty } = question;
    const trace = this.#traces.get(id);
    const recall = this.recall(question, day);
    if (this.random() < recall) {
      this.#traces.set(id, { day, halfLife: trace.halfLife * (1 + (MOST_RECALL_GAIN - 1) * (1 - recall)) });
      return this.random() >= SLIP;
    }
    if (this.random() < ATTENTION) {
      const first = FIRST_HALF_LIFE_DAYS * Math.exp(0.3 * (this.ability - difficulty));
      const again = trace ? Math.min(trace.halfLife * RELEARNING_GAIN, 5 * first) : 0;
      this.#traces.set(id, { day, halfLife: Math.max(first, again) });
    }
    return this.random() < GUESS;
  }
}
