import { classOf } from './classroom.ts';
import { assign, startAssigned } from './lessons.ts';
import { admit } from './marked-work.ts';
import { seedSubject } from './one-question.ts';
import { FROG, LARGEST_MATCH } from './sample-questions.ts';
import { ask } from './teacher-world.ts';

const QUESTIONS = [
  LARGEST_MATCH,
  {
    kind: 'GAPS',
    text: 'The longest river of Spain is the [[1]], and it reaches the sea in [[2]] after a long way.',
    gaps: ['Tagus', 'Lisbon'].map((key) => ({ kind: 'TEXT', rightAnswers: [key] })),
  },
  FROG,
  { kind: 'NUMBER', text: 'What is 7 × 8?', rightAnswers: ['56'] },
];

/** The tour's player sets a quiz of their own, and is its class's pupil only for as long as a screen takes to open. */
const inQuiz = (answers, open) => async (tour) => {
  const { server, player } = tour;
  const group = await classOf(server, { teacher: player });
  await ask(player, `mutation { joinClass(code: "${group.code}") { id } }`);
  await admit({ ...group, pupils: [player] });
  const subjectIds = (tour.quizSubjects ??= await Promise.all(
    QUESTIONS.map((question) => seedSubject(server, question)),
  ));
  const { id } = await assign(server, group, {
    title: 'Els rius i les muntanyes',
    mode: 'ONCE_EACH',
    subjectIds,
  });
  if (answers > 0) await startAssigned(player, id);
  for (let given = 0; given < answers; given++) await player.play(await player.castOf(given % 2 === 1));
  await tour.visit('/', '.task .terms');
  await open(tour, id);
  await tour.settle();
  await server.db.query('DELETE FROM class_members WHERE class_id = $1', [group.id]);
};

const rules = (tour, id) => tour.visit(`/work/${id}`, '.rules');

async function firstTry(tour, id) {
  await rules(tour, id);
  await tour.press('.work .primary', '.task-chip');
}

export const WORK_SCREENS = [
  { name: 'work-menu', open: inQuiz(0, () => {}) },
  { name: 'work-rules', open: inQuiz(0, rules) },
  { name: 'work-first-try', open: inQuiz(0, firstTry) },
  {
    name: 'work-key-held',
    open: inQuiz(1, (tour) => tour.visit(`/battle?id=${tour.player.battle.id}`, '.lesson')),
  },
  {
    name: 'work-result',
    open: inQuiz(QUESTIONS.length, (tour, id) => tour.visit(`/work/${id}`, '.own-mark')),
  },
  { name: 'work-marks', open: inQuiz(1, (tour) => tour.visit('/profile', '.own-marks')) },
];
