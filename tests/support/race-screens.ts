import { guestOf } from './player.ts';
import { handIn, keysOf, pass, PHRASES, raceOf, report, startHeat } from './races.ts';
import { NAMES } from './raid-screens.ts';
import { advance, live } from './rooms.ts';

/** A lobby with `count` guests in it, and then any `others`. */
export async function classRace(server, count, { others = [], ...input } = {}) {
  const guests = [];
  for (let n = 0; n < count; n++) guests.push(await guestOf(server, NAMES[n % NAMES.length]));
  return raceOf(server, { ...input, players: [...guests, ...others] });
}

/** From 15 to 55 words a minute, in no order. */
export const speedOfBot = (index) => 15 + 40 * ((0.45 + index * 0.618) % 1);

/** On a manual clock: the bots type on, each at its own speed, until the heat is `untilMs` old. */
export async function typeUntil(race, untilMs, bots = race.players) {
  const { heat, heatMs, phrase } = (await pass(race, 0)).race;
  await pass(race, untilMs - heatMs);
  // The fastest first, so that a screen that looks in meanwhile finds the same leaders.
  for (const [index, bot] of [...bots.entries()].sort(([a], [b]) => speedOfBot(b) - speedOfBot(a))) {
    const keys = keysOf(phrase.text, speedOfBot(index));
    const strides = keys.filter(({ atMs }) => atMs <= untilMs).length;
    if (strides === keys.length) await handIn(race, bot, heat, keys);
    else await report(race, bot, heat, strides);
  }
  // The track is worked out again only after a while.
  await pass(race, 250);
}

/** The host calls time, and the bots hand in what they have. */
export async function closeHeat(race, bots = race.players) {
  const { heat, heatMs, phrase } = (await advance(race)).race;
  for (const [index, bot] of bots.entries()) {
    const keys = keysOf(phrase.text, speedOfBot(index)).filter(({ atMs }) => atMs <= heatMs);
    await handIn(race, bot, heat, keys);
  }
}

/** One race for each side serves its screens. Each plays it on as far as its own step. */
const atStep = (side, step, selector) => async (tour) => {
  const { server, player } = tour;
  const seat = side === 'host' ? { host: player } : { others: [player] };
  const race = await ((tour.races ??= {})[side] ??= classRace(server, 5, { phrases: PHRASES, ...seat }));
  const moves = [
    () => startHeat(race).then(() => typeUntil(race, 9000)),
    () => closeHeat(race).then(() => live(race.host, 'EndRoom', { roomId: race.id })),
  ];
  // A pupil's screen that is left open would hand in its own empty run when time is called.
  await tour.visit('/about', '.page.about');
  for (race.step ??= 0; race.step < step; race.step++) await moves[race.step]();
  await tour.visit(`/race/${race.id}`, selector);
};

/** On a phone, the host's are the remote's. */
export const RACE_SCREENS = [
  { name: 'race-heat', open: atStep('host', 1, '.race-lanes li, .race-done') },
  { name: 'race-end', open: atStep('host', 2, '.race-ways-on') },
  { name: 'race-pupil-heat', open: atStep('pupil', 1, '.race-lanes .race-place') },
  { name: 'race-pupil-end', open: atStep('pupil', 2, '.race-figures') },
];
