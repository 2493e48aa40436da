import { setTimeout } from 'node:timers/promises';
import { PASSWORD, playerInBattle, TestPlayer } from '../support/player.ts';
import { percentile, rounded } from './figures.ts';

const QUESTIONS = 10_000;
const IDLE_TURNS = 200;
const BETWEEN_TURNS_MS = 10;

const IMPORT = 'mutation ($input: ImportInput!) { importFile(input: $input) { questions } }';

/** As long as the longest that teachers write. */
export function moodleXml(count) {
  const answer = (text, fraction) =>
    `<answer fraction="${fraction}" format="html"><text>${text}, which takes a good few words to say</text></answer>`;
  const questions = Array.from(
    { length: count },
    (_, n) => `<question type="multichoice"><name><text>Question ${n}</text></name>
      <questiontext format="html"><text><![CDATA[<p>A workshop has <b>${n}</b> resistors in one drawer and as many
      again in another. How many are there once both drawers are emptied on the bench?</p>]]></text></questiontext>
      <generalfeedback format="html"><text>Twice ${n} is ${2 * n}.</text></generalfeedback><single>true</single>
      ${[0, 1, 2, 3].map((extra) => answer(2 * n + extra, extra === 0 ? 100 : 0)).join('\n')}</question>`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<quiz>\n${questions.join('\n')}\n</quiz>`;
}

/** Opens scrolls and casts any answer until `isOver`, and gives how long each turn took. */
async function timeTurns(player, isOver) {
  const times = [];
  while (!isOver(times)) {
    const start = performance.now();
    const { outcome, scroll } = player.battle;
    if (outcome !== 'PLAYING') await player.startBattle();
    else if (scroll) await player.play(player.blindCast());
    else await player.openSpell();
    times.push(performance.now() - start);
    await setTimeout(BETWEEN_TURNS_MS);
  }
  return times;
}

/** An admin uploads a large file to the built server, while a player takes turn after turn. */
export async function importBenchmark(sandbox) {
  const settings = { ...(await sandbox.database()), ADMIN_NAME: 'Teacher', ADMIN_PASSWORD: PASSWORD };
  const server = await sandbox.serve(settings);
  const admin = new TestPlayer(server);
  await admin.login('Teacher');
  const player = await playerInBattle(server);
  const file = Buffer.from(moodleXml(QUESTIONS));
  // In a language that the player is not playing, so that their later battles are like the first.
  const input = { fileName: 'resistors.xml', base64: file.toString('base64'), language: 'ca' };

  const timeIdle = () => timeTurns(player, ({ length }) => length === IDLE_TURNS);
  await timeIdle(); // Warms the server up.
  const idle = await timeIdle();

  const start = performance.now();
  let seconds = null;
  const [{ importFile }, busy] = await Promise.all([
    admin.graphql(IMPORT, { input }).finally(() => (seconds = (performance.now() - start) / 1000)),
    timeTurns(player, () => seconds !== null),
  ]);
  if (importFile.questions !== QUESTIONS) throw new Error(`Only ${importFile.questions} were imported.`);

  return {
    questions: QUESTIONS,
    megabytes: rounded(file.length / 1024 ** 2),
    seconds: rounded(seconds),
    turnsDuringImport: busy.length,
    idleMedianMs: rounded(percentile(idle, 0.5)),
    medianToIdle: rounded(percentile(busy, 0.5) / percentile(idle, 0.5)),
    idleP95Ms: rounded(percentile(idle, 0.95)),
    p95ToIdle: rounded(percentile(busy, 0.95) / percentile(idle, 0.95)),
    slowestTurnMs: rounded(percentile(busy, 1)),
  };
}
