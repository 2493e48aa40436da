import { addDemoClass } from '../../api/cli/demo/demo-class.ts';
import { systemEntropy } from '../../api/platform/services.ts';
import { CLASS_SCREENS } from './class-screens.ts';
import { EDITOR_SCREENS } from './editor-screens.ts';
import { fellMonster } from './detours.ts';
import { LESSON_SCREENS } from './lesson-screens.ts';
import { PASTE_SCREENS } from './paste-screens.ts';
import { seedSubject } from './one-question.ts';
import { PUPIL_SCREENS } from './pupil-screens.ts';
import { RACE_SCREENS } from './race-screens.ts';
import { PROJECTOR_SCREENS } from './raid-screens.ts';
import { RESULTS_SCREENS } from './results-screens.ts';
import { FLASKS, FROG, LARGEST_MATCH, LARGEST_ORDER, LIGHTHOUSE, MIXED_GAPS } from './sample-questions.ts';
import { WORK_SCREENS } from './work-screens.ts';
import { adminPage, WORKSPACE_SCREENS } from './workspace-screens.ts';
import { YEAR_SCREENS } from './year-screens.ts';

const COLORS = ['RED', 'BLUE', 'PURPLE', 'WHITE', 'PINK', 'BLACK'];

const FIRST_BOSS = 3;

const LONG_QUESTION = {
  kind: 'MULTIPLE_CHOICE',
  formatted: true,
  text:
    String.raw`A cyclist rides \(\frac{3}{4}\) of a road at a steady speed, rests, and then rides the rest ` +
    'twice as fast. Which of these statements are <em>always</em> true?',
  rightAnswers: ['The last stretch takes less time than the first', 'The distance never decreases'],
  wrongAnswers: ['The average speed is the mean of the two speeds', 'The rest is the longest part', 'None'],
};

const at = (path, selector) => (tour) => tour.visit(path, selector);

/** Reaches one screen, and presses something on it. */
const then = (open, selector, thenSee) => async (tour) => {
  await open(tour);
  await tour.settle();
  await tour.press(selector, thenSee);
};

async function giveUpBattle(tour) {
  const { player } = tour;
  await tour.visit('/about', '.page.about');
  if ((await player.send('battle'))?.outcome !== 'PLAYING') return;
  await player.startBattle();
  await player.play('GIVE_UP');
}

async function menu(tour) {
  await giveUpBattle(tour);
  await tour.visit('/', '.subjects-field');
}

async function menuWithBattle(tour) {
  await startBattle(tour);
  // The Menu looks for a battle only on coming from another scene.
  await tour.visit('/ranking', '.page.ranking');
  await tour.visit('/', '.unfinished');
}

async function startBattle(tour, question) {
  await giveUpBattle(tour);
  const subjectIds = question && [await seedSubject(tour.server, question)];
  await tour.player.startBattle({ locale: tour.locale, subjectIds });
}

const pausedBattle = (question) => async (tour) => {
  await startBattle(tour, question);
  await tour.visit('/battle', '.covered');
};
const battle = (question) => then(pausedBattle(question), '.covered .primary', '.asking');

const lesson = (question) => async (tour) => {
  await startBattle(tour, question);
  await tour.player.answerWrong();
  await tour.visit('/battle', '.lesson, .covered');
  if (await tour.page.locator('.covered').count()) await tour.press('.covered .primary', '.lesson');
};

async function crossroads(tour) {
  await startBattle(tour);
  await fellMonster(tour.player);
  // A shrine has nothing for a mage whose mana is full.
  await tour.server.db.query('UPDATE battles SET mana = 10 WHERE id = $1', [tour.player.battle.id]);
  await tour.visit('/battle', '.crossroads');
}

const fromCrossroads = (key, selector) => async (tour) => {
  await crossroads(tour);
  await tour.settle();
  await tour.page.keyboard.press(key);
  await tour.see(selector);
};

async function boss(tour) {
  await startBattle(tour);
  while (tour.player.battle.monster.number < FIRST_BOSS) await fellMonster(tour.player);
  await tour.player.openSpell();
  await tour.visit('/battle', '.covered');
  await tour.press('.covered .primary', '.asking');
}

async function lostBattle(tour) {
  await startBattle(tour);
  while (tour.player.battle.outcome === 'PLAYING') await tour.player.answerWrong();
  await tour.visit(`/game-over?game=BATTLE&id=${tour.player.battle.id}`, '.record-question');
}

const review = then(lostBattle, '.again button', '.battle-review li');

async function loginEnded(tour) {
  await lostBattle(tour);
  await tour.loseLogin();
  await tour.press('.record-question .primary', '.login-ended');
}

async function typing(tour) {
  await tour.visit('/countdown?level=MEDIUM', '.letter.current');
  const phrase = await tour.page.locator('#typing-phrase').textContent();
  await tour.page.keyboard.type(phrase.slice(0, 14), { delay: 60 });
}

async function finishTyping({ player, locale, server }) {
  const run = await player.send('startTyping', { level: 'MEDIUM', locale });
  const keystrokes = [...run.phrase.text].map((character, index) => ({
    character: index % 17 === 5 ? '#' : character,
    atMs: Math.round((index + 1) * 260 + 200 * Math.sin(index / 2)),
  }));
  server.clock.advance(run.startsInMs + keystrokes.at(-1).atMs);
  await player.send('finishTyping', { runId: run.id, keystrokes });
  return run.id;
}

/** A board after some wrong guesses, and then the right one if it is to be won. */
const board =
  (selector, { level = 'EASY', misses = 3, wins = false, query = '' } = {}) =>
  async (tour) => {
    const { id } = await tour.player.send('startMastermind', {
      colors: COLORS.slice(0, level === 'HARD' ? 6 : 4),
      level,
    });
    const [{ secret }] = await tour.server.db.query(
      'SELECT to_json(secret) AS secret FROM mastermind_games WHERE id = $1',
      [id],
    );
    const miss = (row) =>
      secret.map((color, peg) =>
        peg < row % 4 ? color : COLORS[(COLORS.indexOf(color) + 1 + (peg % 2)) % 4],
      );
    const guesses = [...Array.from({ length: misses }, (_, row) => miss(row)), ...(wins ? [secret] : [])];
    for (const [row, guess] of guesses.entries())
      await tour.player.send('guessMastermind', { gameId: id, row, guess });
    await tour.visit(`/mastermind?id=${id}${query}`, selector);
  };

async function ranking(tour) {
  const { id } = await tour.player.send('recordScore', { game: 'TYPING', id: await finishTyping(tour) });
  await tour.visit(`/ranking?game=TYPING&level=MEDIUM&around=${id}`, '.scores');
}

async function exportLosses(tour) {
  await seedSubject(tour.server, LARGEST_ORDER);
  await adminPage('export')(tour);
  await tour.page.locator('.admin-form select').first().selectOption('GIFT');
  await tour.see('.export-losses details');
}

const demoClasses = new WeakMap();

/** The demo's class is made once for a server. Tours are admins, so any of them may open it. */
export function demoClassOf({ server, player, locale }) {
  const services = { clock: server.clock, entropy: systemEntropy };
  const add = (manager) => addDemoClass(manager, services, { teacherId: player.account.id, locale });
  if (!demoClasses.has(server.db)) demoClasses.set(server.db, server.db.transaction(add));
  return demoClasses.get(server.db);
}

const report = (query, selector) => async (tour) =>
  tour.visit(`/admin/classes/${await demoClassOf(tour)}/reports${query}`, selector);

/** Every screen and its main states. Each `open` takes a Tour, and depends on no other having run. */
export const SCREENS = [
  { name: 'login-ended', open: loginEnded },
  { name: 'menu-visitor', asVisitor: true, open: at('/', '.play-form input') },
  { name: 'menu-visitor-battle', asVisitor: true, open: at('/?game=BATTLE', '.battle-setup') },
  { name: 'register', asVisitor: true, open: at('/register', '.mage-picker') },
  { name: 'sign-in-refused', asVisitor: true, open: then(at('/sign-in', 'form'), '.primary', '.error') },
  { name: 'admin-gate', asVisitor: true, open: at('/admin', '.admin-gate') },
  { name: 'menu', open: menu },
  { name: 'menu-subjects', open: then(menu, '.subjects-field button', 'dialog') },
  { name: 'settings', open: at('/settings', '.preferences') },
  { name: 'my-data', open: at('/my-data', '.page.my-data') },
  { name: 'about', open: at('/about', '.page.about') },
  { name: 'battle-paused', open: pausedBattle() },
  { name: 'battle', open: battle() },
  { name: 'battle-lesson', open: lesson() },
  { name: 'battle-long', open: battle(LONG_QUESTION) },
  { name: 'battle-typed', open: battle({ kind: 'NUMBER', text: 'What is 7 × 8?', rightAnswers: ['56'] }) },
  { name: 'battle-order', open: battle(LARGEST_ORDER) },
  { name: 'battle-order-short', open: battle(FROG) },
  { name: 'battle-match', open: battle(LARGEST_MATCH) },
  { name: 'battle-gaps', open: battle(MIXED_GAPS) },
  { name: 'battle-pictures', open: battle({ ...FLASKS, showsCaptions: true }) },
  { name: 'battle-passage', open: battle(LIGHTHOUSE) },
  { name: 'battle-lesson-match', open: lesson(LARGEST_MATCH) },
  { name: 'battle-lesson-gaps', open: lesson({ ...MIXED_GAPS, passage: LIGHTHOUSE.passage }) },
  { name: 'battle-boss', open: boss },
  { name: 'battle-crossroads', open: crossroads },
  { name: 'map', open: fromCrossroads('m', '.tower-map') },
  { name: 'chest', open: fromCrossroads('4', '.pegboard') },
  { name: 'shrine', open: fromCrossroads('5', '.letter.current') },
  { name: 'menu-unfinished', open: menuWithBattle },
  {
    name: 'menu-unfinished-list',
    open: then(menuWithBattle, '.unfinished-banner > :not(.way-back)', 'dialog'),
  },
  { name: 'game-over-battle', open: lostBattle },
  { name: 'battle-review', open: review },
  { name: 'battle-rematch', open: then(review, '.ways-on .primary', '.asking, .covered') },
  {
    name: 'menu-key-practice',
    open: (tour) => finishTyping(tour).then(() => tour.visit('/?game=TYPING', '.key-practice')),
  },
  { name: 'countdown', open: at('/countdown?level=MEDIUM', '.desk-beat') },
  { name: 'typing', open: typing },
  {
    name: 'game-over-typing',
    open: async (tour) => tour.visit(`/game-over?game=TYPING&id=${await finishTyping(tour)}`, '.speed-chart'),
  },
  { name: 'mastermind-colors', open: at('/mastermind?level=EASY', '.color-choice') },
  { name: 'mastermind', open: board('.pegboard') },
  { name: 'mastermind-hard', open: board('.pegboard', { level: 'HARD' }) },
  { name: 'mastermind-won', open: board('.ending', { wins: true }) },
  { name: 'mastermind-lost', open: board('.ending', { misses: 10 }) },
  { name: 'mastermind-review', open: board('.review', { wins: true, query: '&review=1' }) },
  { name: 'profile', open: at('/profile', '.profile .sheet') },
  { name: 'ranking-empty', open: at('/ranking?game=MASTERMIND&level=HARD', '.no-scores') },
  { name: 'ranking', open: ranking },
  ...WORKSPACE_SCREENS,
  ...CLASS_SCREENS,
  ...YEAR_SCREENS,
  ...PASTE_SCREENS,
  { name: 'report-today', open: (tour) => demoClassOf(tour).then(() => tour.visit('/admin', '.today-due')) },
  { name: 'admin-export-losses', open: exportLosses },
  { name: 'report-class', open: report('', '.heat-map') },
  { name: 'report-questions', open: report('?view=questions', '.report-questions') },
  { name: 'report-pupil', open: then(report('', '.heat-map'), '.report-flags a', '.week-chart') },
  ...WORK_SCREENS,
  ...RESULTS_SCREENS,
  ...EDITOR_SCREENS,
  ...LESSON_SCREENS,
  ...PUPIL_SCREENS,
  ...PROJECTOR_SCREENS,
  ...RACE_SCREENS,
];
