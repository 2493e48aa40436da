import { answerOf } from '../../api/cli/demo/answer.ts';
import * as Live from '../../game/net/generated/live.ts';
import { teacherOf } from './classroom.ts';
import { importQuestions, numbered } from './marked-work.ts';
import { guestOf } from './player.ts';

/** Sends one of the game's own operations, such as `AdvanceRoom`, and gives its root field. */
export const live = async (player, name, variables) =>
  Object.values(await player.graphql(String(Live[`${name}Document`]), variables))[0];

export const roomOf = (player, { id }) => live(player, 'Room', { id });

export const hostRaid = async (host, input) => {
  const query = 'mutation ($input: RaidInput!) { hostRaid(input: $input) { id } }';
  return roomOf(host, (await host.graphql(query, { input })).hostRaid);
};

export const joinRoom = async (player, code) =>
  (await player.graphql('mutation ($code: String!) { joinRoom(code: $code) { id } }', { code })).joinRoom;

/** A lobby on the host's own questions, in their order. `players` is a count of guests, or a list of signed-in players. */
export async function raidOf(server, { players = 2, questions = numbered(3), host, ...input } = {}) {
  host ??= await teacherOf(server);
  const { subjectId, questionIds } = await importQuestions(host, questions);
  const { id, code } = await hostRaid(host, { subjectIds: [], questionIds, ...input });
  const seated = Array.isArray(players) ? [...players] : [];
  for (let n = 0; n < (Array.isArray(players) ? 0 : players); n++)
    seated.push(await guestOf(server, `Pupil ${n + 1}`));
  for (const player of seated) await joinRoom(player, code);
  return { server, id, code, host, players: seated, subjectId, questionIds };
}

export const advance = async (raid) =>
  live(raid.host, 'AdvanceRoom', { roomId: raid.id, step: (await roomOf(raid.host, raid)).step });

export const changeRoom = (raid, changes) => live(raid.host, 'ChangeRoom', { roomId: raid.id, changes });

/** The variables of a right or a wrong answer to the open round, by the key in the database. */
export async function castFor({ server, id }, isRight) {
  const [{ round, game, deck }] = await server.db.query('SELECT round, game, deck FROM rooms WHERE id = $1', [
    id,
  ]);
  const card = deck[game.rounds[round - 1].card];
  return { roomId: id, round, answer: answerOf(card, game.dealt, isRight, () => 0) };
}

export const cast = async (raid, player, isRight, power) =>
  live(player, 'AnswerRaid', { ...(await castFor(raid, isRight)), power });

/** Opens the next round, has each player answer as `verdicts` says (null is silence), and gives the host's reveal. */
export async function playRound(raid, verdicts) {
  await advance(raid);
  for (const [index, player] of raid.players.entries())
    if (verdicts[index] != null) await cast(raid, player, verdicts[index]);
  const room = await roomOf(raid.host, raid);
  return room.phase === 'ASKING' ? advance(raid) : room;
}
