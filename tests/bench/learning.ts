import { shuffle } from '../../rules/random.ts';
import { seededRandom } from '../support/seeded.ts';
import { adaptiveOrder } from './adaptive-tutor.ts';
import { Learner, simulatedBank } from './learners.ts';

const LEARNERS = 200;
const BANK_SIZE = 300;
const DAYS = 30;
const QUESTIONS_A_DAY = 20;
const DAYS_TO_THE_TEST = 7;
const MINUTE = 1 / (24 * 60);

/** Each day's run is a new shuffle of the bank. */
export const randomOrder = (bank, random) => (count, ask) =>
  shuffle(bank, random).slice(0, count).forEach(ask);

/**
 * `tutor(bank, random)` returns what plays one day's run: it is given the number of questions, `ask(question)`,
 * which tells whether the answer was right, and `today()`. Offered several spells, a learner takes any of them.
 */
export function study(tutor, seed, ability) {
  const bank = simulatedBank(BANK_SIZE);
  const learner = new Learner(seed, bank, ability);
  const playRun = tutor(bank, seededRandom(`tutor ${seed}`));
  let right = 0;
  for (let day = 0; day < DAYS; day++) {
    let now = day;
    const ask = (question) => {
      const isRight = learner.answer(question, (now += MINUTE));
      if (isRight) right++;
      return isRight;
    };
    playRun(QUESTIONS_A_DAY, ask, () => now);
  }
  return {
    recall: learner.meanRecall(DAYS - 1 + DAYS_TO_THE_TEST),
    shareRight: right / (DAYS * QUESTIONS_A_DAY),
  };
}

export function studyAll(tutor) {
  const results = Array.from({ length: LEARNERS }, (_, seed) => study(tutor, seed));
  const mean = (name) => Number((results.reduce((sum, each) => sum + each[name], 0) / LEARNERS).toFixed(4));
  return { recall: mean('recall'), shareRight: mean('shareRight') };
}

export async function learningBenchmark() {
  const [adaptive, random] = [adaptiveOrder('MEDIUM'), randomOrder].map(studyAll);
  console.error(
    `Simulated share right: ${adaptive.shareRight} adaptive, ${random.shareRight} in random order.`,
  );
  return { adaptiveRecall: adaptive.recall, randomRecall: random.recall };
}
