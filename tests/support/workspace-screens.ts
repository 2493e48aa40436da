import { PAGE_GROUPS } from '../../game/text/admin/frame.ts';

export const adminPage = (name) => (tour) => tour.visit(`/admin/${name}`, '.admin-page');

const dialog = (page, selector) => async (tour) => {
  await adminPage(page)(tour);
  await tour.settle();
  await tour.press(selector, 'dialog');
};

const ADD = '.admin-header .primary:enabled';
const rowAction = (place) => `td > .row-actions > button:nth-of-type(${place})`;

/** Every page of the sidebar, and their dialogs. */
export const WORKSPACE_SCREENS = [
  ...Object.values(PAGE_GROUPS)
    .flat()
    .map((name) => ({ name: `admin-${name}`, open: adminPage(name) })),
  ...Object.entries({
    'subjects-form': dialog('subjects', ADD),
    'subjects-assign': dialog('subjects', rowAction(2)),
    'subjects-delete': dialog('subjects', rowAction(4)),
    'phrases-form': dialog('phrases', rowAction(1)),
    'players-role': dialog('players', rowAction(1)),
    'players-password': dialog('players', rowAction(2)),
    'monsters-form': dialog('monsters', rowAction(1)),
    'items-form': dialog('items', ADD),
  }).map(([name, open]) => ({ name: `admin-${name}`, open })),
];
