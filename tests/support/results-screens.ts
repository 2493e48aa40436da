import { markedClass } from './marked-class.ts';

const results =
  (query, selector, ...presses) =>
  async (tour) => {
    const work = await (tour.marked ??= markedClass(tour.server, { teacher: tour.player }));
    await tour.visit(`/admin/classes/${work.group.id}/results/${work.id}${query(work)}`, selector);
    for (const press of presses) await tour.press(press, 'dialog');
  };

const grid = (...presses) => results(() => '', '.results-grid', ...presses);

export const RESULTS_SCREENS = Object.entries({
  grid: grid(),
  pupil: results(({ ana }) => `?pupil=${ana.account.id}`, '.results-tries'),
  key: grid('.results-view .row-actions button'),
  extend: grid('.admin-panel > footer button'),
  export: grid('.admin-actions .strong'),
}).map(([name, open]) => ({ name: `results-${name}`, open }));
