import { classOf } from './classroom.ts';
import { assign, DAY_MS, pause, startAssigned } from './lessons.ts';

const NAMES = [
  'Aina, Àlex Puig, Amira, Arnau, Berta, Biel, Carla Domènech, Chloé, Dídac, Emma',
  'Fàtima Zahra, Gael, Hugo, Ivet, Jan, Júlia, Laia, Leo, Lucía, Marc',
  'Martina, Mohamed El Amrani, Nil, Noa, Ona, Pau, Queralt, Roc, Yasmina',
].flatMap((line) => line.split(', '));

async function fillClass({ server, player }) {
  const made = await classOf(server, { teacher: player, name: '6è B', pupils: NAMES });
  const battle = await assign(server, made, { title: 'Els rius i les muntanyes', goal: 4 });
  const later = new Date(server.clock.now() + 3 * DAY_MS).toISOString();
  const typing = await assign(server, made, { title: 'Accents', game: 'TYPING', dueAt: later });
  const codes = await assign(server, made, { title: 'Lògica', game: 'MASTERMIND', dueAt: later });
  for (const [index, pupil] of made.pupils.filter((_, place) => place % 4 === 0).entries()) {
    await startAssigned(pupil, battle.id);
    for (let right = 0; right <= index % 4; right++) await pupil.answerRight();
  }
  return { ...made, battle, typing, codes };
}

/** The tour's player teaches the class, and is one of its thirty pupils only for as long as a screen takes to open. */
const inClass = (open) => async (tour) => {
  const lesson = await (tour.lesson ??= fillClass(tour));
  await tour.player.graphql('mutation ($code: String!) { joinClass(code: $code) { id } }', {
    code: lesson.code,
  });
  await tour.visit('/', '.task-banner');
  await open(tour, lesson);
  await tour.settle();
  await tour.server.db.query('DELETE FROM class_members WHERE player_id = $1', [tour.player.account.id]);
};

const tab =
  (path, selector) =>
  (tour, { id }) =>
    tour.visit(`/admin/classes/${id}/${path}`, selector);

/** These come last in the tour: the final one leaves the game covered. */
export const LESSON_SCREENS = Object.entries({
  live: tab('live', '.live-pupils'),
  assignments: tab('assignments', '.admin-table'),
  'class-ranking': tab('ranking', '.admin-sheet .checkbox'),
  form: async (tour, lesson) => {
    await tab('assignments', '.admin-table')(tour, lesson);
    await tour.press('.admin-sheet .primary', '.check-list .checkbox');
  },
  'form-questions': async (tour, lesson) => {
    await tab('assignments', '.admin-table')(tour, lesson);
    await tour.press('.admin-sheet .primary', '.work-modes');
    await tour.page.locator('.work-naming select').last().selectOption('QUESTIONS');
    await tour.press('.work-modes > :nth-child(2)', '[data-width=long] .checkbox');
  },
  menu: () => {},
  list: (tour) => tour.press('.task-banner > :not(.task)', 'dialog'),
  battle: (tour) => tour.press('.task', '.task-chip'),
  typing: (tour, { typing }) => tour.visit(`/countdown?assignment=${typing.id}`, '.letter.current'),
  mastermind: (tour, { codes }) => tour.visit(`/mastermind?assignment=${codes.id}`, '.pegboard'),
  ranking: (tour, { id }) => tour.visit(`/ranking?classId=${id}`, '.circles'),
  paused: async (tour, lesson) => {
    await pause(lesson);
    tour.server.clock.advance(1_000);
    await tour.see('.class-paused');
  },
}).map(([name, open]) => ({ name: `lesson-${name}`, open: inClass(open) }));
