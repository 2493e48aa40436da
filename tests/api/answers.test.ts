import { isDeepStrictEqual } from 'node:util';
import { expect, test } from '@jest/globals';
import { readOwnBattle } from '../../api/features/battle/read-battle.ts';
import { recall } from '../../api/features/battle/recent-battles.ts';
import { QuestionsAndAnswers } from '../../api/migrations/schema/1798772400000-questions-and-answers.ts';
import { judge } from '../../rules/questions/question.ts';
import { startAssigned } from '../support/lessons.ts';
import { markedWork } from '../support/marked-work.ts';
import { playerAsked } from '../support/one-question.ts';
import { playerInBattle } from '../support/player.ts';
import { seededRandom } from '../support/seeded.ts';
import { useTestServer } from '../support/suite.ts';

const server = useTestServer();

const answersOf = ({ account }) =>
  server.db.query(
    `SELECT mode, number, verdict, share, response, given, jsonb_strip_nulls(question) AS question FROM answers
     LEFT JOIN question_versions ON id = version_id WHERE player_id = $1 ORDER BY number`,
    [account.id],
  );

async function choose(player, wording) {
  if (!player.battle.scroll) await player.openSpell();
  const { id } = player.battle.scroll.options.find(({ text }) => text === wording);
  return player.play({ cast: { optionIds: [id] } });
}

const POWER = {
  formatted: true,
  text: 'Which is <em>a hundred</em>?',
  rightAnswers: ['10<sup>2</sup>'],
  wrongAnswers: ['10 &lt; 2'],
};

test('an answer outlives its battle and its question, and can be marked again', async () => {
  const player = await playerAsked(server, POWER);
  await choose(player, '10 < 2');
  await server.db.query('DELETE FROM battles WHERE id = $1', [player.battle.id]);
  await server.db.query('DELETE FROM questions WHERE text = $1', [POWER.text]);
  const [{ question, response, ...answer }] = await answersOf(player);
  expect(answer).toEqual({ mode: 'BATTLE', number: 0, verdict: 'WRONG', share: 0, given: ['10 < 2'] });
  expect(question).toMatchObject({ text: POWER.text, body: { rightAnswers: POWER.rightAnswers } });
  const corrected = { ...question, body: { ...question.body, rightAnswers: POWER.wrongAnswers } };
  expect([question, corrected].map((version) => judge(version, response).share)).toEqual([0, 1]);
});

/** Plays at random to the end, comparing after every move. Gives the fields of the state that never changed. */
async function playComparing(player) {
  const random = seededRandom('stored');
  const changed = new Set();
  let before = recall(server.db, player.account.id).state;
  const comparable = ({ inventory, ...state }) =>
    JSON.parse(
      JSON.stringify({
        ...state,
        inventory: inventory.toSorted((a, b) => a.item.id.localeCompare(b.item.id)),
      }),
    );
  for (;;) {
    const { scroll, inventory } = player.battle;
    const moves = scroll?.paused
      ? [() => player.play('RESUME')]
      : [
          ...Array(8).fill(() => (scroll ? player.answerRight() : player.openSpell())),
          ...['PASS', 'PAUSE', 'ADD_TIME', 'REMOVE_OPTION'].map((command) => () => player.play(command)),
          ...inventory.map(
            ({ itemId }) =>
              () =>
                player.play({ drink: itemId }),
          ),
          () => player.think(4_000),
        ];
    await moves[Math.floor(random() * moves.length)]().catch((error) => {
      if (error.extensions?.code !== 'NOT_ALLOWED_NOW') throw error;
    });
    if (player.battle.outcome !== 'PLAYING') break;
    const { state } = recall(server.db, player.account.id);
    const stored = await readOwnBattle(server.db.manager, player.account.id, player.battle.id);
    expect(comparable(stored.state)).toEqual(comparable(state));
    for (const field of Object.keys(state))
      if (!isDeepStrictEqual(state[field], before[field])) changed.add(field);
    before = state;
  }
  return Object.keys(before).filter((field) => !changed.has(field));
}

test('the stored state of a battle is the remembered one after every move', async () => {
  const inFreePlay = await playComparing(await playerInBattle(server, { level: 'EASY' }));
  const { id, pupils } = await markedWork(server);
  await startAssigned(pupils[0], id);
  const inMarkedWork = await playComparing(pupils[0]);
  const untouched = inFreePlay.filter((field) => inMarkedWork.includes(field));
  expect(untouched.sort()).toEqual(['classPauses', 'level', 'lineup', 'outcome', 'settings']);
});

test('answers in the first release’s tables get their responses and versions back', async () => {
  const [formatted, typed, rekeyed, deleted] = [
    await playerAsked(server, { ...POWER, text: 'And <em>10<sup>2</sup></em>?' }),
    await playerAsked(server, { kind: 'TEXT', text: 'a <b> c', rightAnswers: ['a<b'] }),
    await playerAsked(server, { text: 'Rekeyed?', rightAnswers: ['R&D'], wrongAnswers: ['<b>'] }),
    await playerAsked(server, { text: 'Deleted?', rightAnswers: ['yes'], wrongAnswers: ['no'] }),
  ];
  for (const wording of ['10²', '10 < 2']) await choose(formatted, wording);
  await typed.play({ cast: { text: 'A<B' } });
  for (const wording of ['R&D', '<b>']) await choose(rekeyed, wording);
  await rekeyed.openSpell();
  await choose(deleted, 'yes');
  await server.db.query(
    `UPDATE questions SET body = body || '{"rightAnswers": ["<b>"]}' WHERE text = 'Rekeyed?'`,
  );
  await server.db.query(`DELETE FROM questions WHERE text = 'Deleted?'`);
  const stateOf = async () => ({
    answers: await Promise.all([formatted, typed, rekeyed].map(answersOf)),
    battles: await Promise.all([formatted, typed, rekeyed].map((player) => player.send('battle'))),
  });
  const before = await stateOf();

  const { db } = server;
  const isReshaped = async () =>
    (await db.query('SELECT FROM schema_migrations WHERE name = $1', [new QuestionsAndAnswers().name]))
      .length > 0;
  while (await isReshaped()) await db.undoLastMigration();
  await db.runMigrations();
  expect(await stateOf()).toEqual(before);
  expect(await answersOf(deleted)).toMatchObject([
    {
      share: 1,
      response: [{ text: 'yes' }],
      question: null,
    },
  ]);
  expect((await choose(rekeyed, 'R&D')).events[0].verdict).toBe('RIGHT');
});
