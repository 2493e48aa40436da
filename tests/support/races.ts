import { RACE_COUNTDOWN_MS } from '../../rules/live/race/heats.ts';
import { lettersOf } from '../../rules/typing/letters.ts';
import { teacherOf } from './classroom.ts';
import { guestOf } from './player.ts';
import { advance, joinRoom, live, roomOf } from './rooms.ts';

/** Fifty letters each, so a run at 60 words a minute takes ten seconds. */
export const PHRASES = [
  'The quick mage rides her quill above a dark forest',
  'Seven small owls carry the mail to the north tower',
  'A brave young wizard reads by the light of a comet',
];

export const hostRace = async (host, input) => {
  const query = 'mutation ($input: RaceInput!) { hostRace(input: $input) { id } }';
  return roomOf(host, (await host.graphql(query, { input: { locale: 'EN', ...input } })).hostRace);
};

export async function addPhrases(host, texts, { language = 'en', level = 'MEDIUM' } = {}) {
  const query = 'mutation ($input: PhraseInput!) { createPhrase(input: $input) { id } }';
  const ids = [];
  for (const text of texts)
    ids.push((await host.graphql(query, { input: { text, language, level } })).createPhrase.id);
  return ids;
}

/** A lobby on the host's own phrases, in their order. `players` is a count of guests, or a list of signed-in players. */
export async function raceOf(server, { players = 2, phrases = PHRASES, host, ...input } = {}) {
  host ??= await teacherOf(server);
  const { id, code } = await hostRace(host, { phraseIds: await addPhrases(host, phrases), ...input });
  const seated = Array.isArray(players) ? [...players] : [];
  for (let n = 0; n < (Array.isArray(players) ? 0 : players); n++)
    seated.push(await guestOf(server, `Pupil ${n + 1}`));
  for (const player of seated) await joinRoom(player, code);
  return { server, id, code, host, players: seated };
}

export const msToType = (text, speed) => Math.round((12_000 * lettersOf(text).length) / speed);

/** `text` typed evenly at `speed` words a minute. */
export const keysOf = (text, speed, fromMs = 0) =>
  lettersOf(text).map((character, index) => ({
    character,
    atMs: fromMs + Math.round((12_000 * (index + 1)) / speed),
  }));

export const report = ({ id }, player, heat, strides) =>
  live(player, 'ReportRace', { roomId: id, heat, strides });

export const trackOf = ({ id }, player) => live(player, 'RaceTrack', { roomId: id });

export const handIn = ({ id }, player, heat, keystrokes, fromMs = 0) =>
  live(player, 'FinishHeat', { roomId: id, heat, keystrokes, fromMs });

/** On a manual clock: time passes while the players' games ask for the room. Gives what the host then sees. */
export async function pass(race, ms, present = race.players) {
  for (let left = ms; left > 0; left -= 10_000) {
    race.server.clock.advance(Math.min(left, 10_000));
    await Promise.all(present.map((player) => roomOf(player, race)));
  }
  return roomOf(race.host, race);
}

/** On a manual clock: opens the next heat and lets its countdown pass. Gives the host's `race`. */
export async function startHeat(race) {
  await advance(race);
  return (await pass(race, RACE_COUNTDOWN_MS)).race;
}

/** On a manual clock: a whole heat, each player typing at their one of `speeds`. Gives what the host then sees. */
export async function runHeat(race, speeds) {
  const { heat, phrase } = await startHeat(race);
  let nowMs = 0;
  for (const [index, speed] of [...speeds.entries()].sort((a, b) => b[1] - a[1])) {
    await pass(race, msToType(phrase.text, speed) - nowMs);
    nowMs = msToType(phrase.text, speed);
    await handIn(race, race.players[index], heat, keysOf(phrase.text, speed));
  }
  return roomOf(race.host, race);
}
