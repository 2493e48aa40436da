import { seedSubject } from './one-question.ts';
import { guestOf } from './player.ts';
import { advance, cast, hostRaid, joinRoom, live } from './rooms.ts';
import { LARGEST_MATCH, LIGHTHOUSE, MIXED_GAPS } from './sample-questions.ts';

export const NAMES =
  `Jonas Elsa Mina Bruno Sami Iris Rosa Cleo Nico Vera Hugo Zeno Kira Dario Olive Milo Finn Yara Quinn Pablo
  Xavi Leo Ada Umar Gala Tess Wren Amara`.split(/\s+/);

/** The lobby of a raid on questions as a data file has them, in their order, with `count` guests in it. */
export async function classRaid({ server, player: host }, questions, count, input = {}) {
  const questionIds = [];
  for (const question of questions) {
    const subjectId = await seedSubject(server, question);
    const [{ id }] = await server.db.query('SELECT id FROM questions WHERE subject_id = $1', [subjectId]);
    questionIds.push(id);
  }
  const { id, code } = await hostRaid(host, { subjectIds: [], questionIds, ...input });
  const players = [];
  for (let n = 0; n < count; n++) {
    players.push(await guestOf(server, NAMES[n % NAMES.length]));
    await joinRoom(players[n], code);
  }
  return { server, host, id, code, players };
}

/** The first `right` players answer rightly, and the rest wrongly. */
export async function castAll(raid, right, players = raid.players) {
  for (const [index, player] of players.entries()) await cast(raid, player, index < right);
}

/** One raid serves every screen. Each plays it on as far as its own step. */
const atStep = (step, selector) => async (tour) => {
  const raid = await (tour.projectedRaid ??= classRaid(
    tour,
    [LARGEST_MATCH, { ...MIXED_GAPS, passage: LIGHTHOUSE.passage }],
    4,
    {
      teamCount: 4,
    },
  ));
  const moves = [() => advance(raid), () => castAll(raid, 2), () => advance(raid), endIt];
  async function endIt() {
    await castAll(raid, 3);
    await live(raid.host, 'EndRoom', { roomId: raid.id });
  }
  for (raid.step ??= 0; raid.step < step; raid.step++) await moves[raid.step]();
  await tour.visit(`/raid/${raid.id}`, selector);
};

/** On a phone, each is the remote's. */
export const PROJECTOR_SCREENS = [
  { name: 'projector-lobby', open: atStep(0, '.room-invitation .qr-code') },
  { name: 'projector-reveal', open: atStep(2, '.projected-reveal .katex') },
  { name: 'projector-question', open: atStep(3, '.projected-question .katex') },
  { name: 'projector-end', open: atStep(4, '.ending-missed .katex') },
];
