import { markedClass } from './marked-class.ts';
import { playedRaid } from './played-raid.ts';
import { hostRaid } from './rooms.ts';

const results =
  (query, selector, ...presses) =>
  async (tour) => {
    const work = await (tour.marked ??= markedClass(tour.server, { teacher: tour.player }));
    await tour.visit(`/admin/classes/${work.group.id}/results/${work.id}${query(work)}`, selector);
    for (const press of presses) await tour.press(press, 'dialog');
  };

const grid = (...presses) => results(() => '', '.results-grid', ...presses);

/** One that has ended, and another that is open. */
const raidOf = (tour) =>
  (tour.raid ??= playedRaid(tour.server, {
    teacher: tour.player,
    mark: ` ${tour.player.account.id.slice(0, 4)}`,
  }).then(async (raid) => (await hostRaid(tour.player, { subjectIds: [raid.subjectId] })) && raid));

const rooms = (tour) => raidOf(tour).then(() => tour.visit('/admin/live', '.open-rooms'));

export const RESULTS_SCREENS = Object.entries({
  rooms,
  host: (tour) => rooms(tour).then(() => tour.press('.admin-actions .primary', '.host-pickers')),
  raid: async (tour) => tour.visit(`/admin/live/${(await raidOf(tour)).id}`, '.results-grid'),
  grid: grid(),
  pupil: results(({ ana }) => `?pupil=${ana.account.id}`, '.results-tries'),
  key: grid('.results-view .row-actions button'),
  extend: grid('.admin-panel > footer button'),
  export: grid('.admin-actions .strong'),
}).map(([name, open]) => ({ name: `results-${name}`, open }));
